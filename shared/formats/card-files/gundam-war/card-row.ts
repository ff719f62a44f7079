import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import { COLOUR_NAMES } from '../../../gundam-war/names';
import { LONGEST_NAME } from '../../fields';
import { type Card, gundamWarCardSchema } from '../../gundam-war/card';
import { LONGEST_CARD_TEXT } from '../../card-fields';
import type { CardType, Colour } from '../../gundam-war/terms';
import { describeIssues } from '../../issues';
import { FOLD, linesOf, powerIn, readText, timingIn } from './card-text';
import { costIn, splitName, splitStats, statsIn, statsNote, terrainIn } from './figures';
import { ANY_COLOUR, asPrinted, coloursIn, PRINTED_NUMBER, typeNamed } from './words';

/** A card as any list gives it. Whatever is missing is empty. */
export interface RawCard extends Record<
  'number' | 'name' | 'model' | 'colour' | 'type' | 'terrain' | 'traits' | 'text' | 'image' | 'release',
  string
> {
  cost: string[];
  stats: string[];
}

/** Why a card is manual, apart from its text, or has lost something. */
export type Oddity = 'kind' | 'colour' | 'cost' | 'stats' | 'terrain' | 'cut';

export interface ReadCard {
  card: Card;
  oddities: Oddity[];
  /** Words that stood among its keywords, but are none that is enforced. */
  unknown: string[];
}

const tidy = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
const short = (text: string, most = LONGEST_NAME) => tidy(text).slice(0, most).trim();

/** A promotional number says nothing of the type, so the card's figures have to. */
function typeOf({ type, cost, stats, terrain, text }: RawCard, prefix: string): CardType {
  const named = typeNamed(type || prefix);
  if (named || type || prefix !== 'SP') return named ?? 'other';
  if (stats.length > 0) return terrain ? 'unit' : 'character';
  if (cost.length === 0) return 'g';
  return timingIn(linesOf(text)) && !text.includes('《') ? 'command' : 'operation';
}

function alternateIn(text: string) {
  const [title = '', ...lines] = linesOf(text);
  const [, name = title, figures = ''] = /^(.*?)\s*:([^:]*)$/.exec(title) ?? [];
  const parts = splitStats(figures);
  const [stats, { keywords, abilities, rest, unknown }] = [statsIn(parts), readText(lines)];
  const alternate = { name: short(name) || 'Transformed', stats: stats.value, keywords, abilities };
  const left = [...(stats.isOdd ? [statsNote(parts)] : []), ...rest];
  return {
    alternate,
    unknown,
    isOdd: stats.isOdd,
    rest: left.length > 0 ? [`In Transformed Mode, as ${alternate.name}:`, ...left] : [],
  };
}

/** A G is basic if it says so, or if it does no more than a basic G does. */
function isBasic({ type, name }: RawCard, lines: string[], colour: Colour): boolean {
  if (/special|特殊/i.test(type)) return false;
  const isPlain = lines.length <= 1 && lines.every((line) => powerIn(line) === colour);
  return isPlain || /basic|基本/i.test(type) || /(?:basic |基本)G(?![a-z])/i.test(name.normalize('NFKC'));
}

/** Commas let a trait have several words. */
const traitsIn = (text: string) =>
  text
    .split(/[,;、]/.test(text) ? /[,;、]/ : /\s/)
    .map((trait) => short(trait, 30))
    .filter(Boolean)
    .slice(0, 12);

function numberOf(raw: RawCard): { printed: string; prefix: string } | Refusal {
  const typed = tidy(raw.number.normalize('NFKC').replace(new RegExp(`^\\s*${ANY_COLOUR}`, 'i'), ''));
  const match = PRINTED_NUMBER.exec(typed);
  const printed = match?.[0] === typed ? asPrinted(match) : typed.slice(0, 12);
  return printed === ''
    ? refuse('it has no card number, such as U-1.')
    : { printed, prefix: /^[a-z]*/i.exec(printed)?.[0] ?? '' };
}

export function cardOf(raw: RawCard): ReadCard | Refusal {
  const numbered = numberOf(raw);
  if (isRefusal(numbered)) return numbered;
  if (tidy(raw.name) === '') return refuse(`${numbered.printed} has no name.`);
  const [type, colours] = [typeOf(raw, numbered.prefix), coloursIn(raw.colour || raw.number)];
  const [colour = 'purple', isUnit] = [colours[0], type === 'unit'];
  const [front = '', back] = raw.text.split(FOLD);
  const lines = linesOf(front);
  const basic = type === 'g' && isBasic(raw, lines, colour);
  const printed = basic ? lines.filter((line) => powerIn(line) !== colour) : lines;
  const [read, other] = [readText(printed), back?.trim() ? alternateIn(back) : undefined];
  const [cost, stats, terrain] = [
    costIn(raw.cost, colours),
    statsIn(raw.stats),
    terrainIn(raw.terrain.normalize('NFKC')),
  ];
  const text = [...read.rest, ...(other?.rest ?? [])].join('\n');
  const odd: Record<Oddity, boolean> = {
    kind: type === 'other',
    colour: colours.length === 0,
    cost: type !== 'g' && cost.isOdd,
    stats: stats.isOdd || other?.isOdd === true || (isUnit && !stats.value),
    terrain: isUnit && terrain.length === 0,
    cut: text.length > LONGEST_CARD_TEXT,
  };
  const oddities = (Object.keys(odd) as Oddity[]).filter((oddity) => odd[oddity]);
  const { name, model = short(raw.model) } = isUnit && !raw.model ? splitName(tidy(raw.name)) : { name: raw.name };
  const notes = [
    odd.cost && raw.cost.length > 0 && `Cost: ${raw.cost.join('-')}`,
    stats.isOdd && statsNote(raw.stats),
  ].filter(Boolean);
  const optional = {
    model: short(model),
    kind: odd.kind && (/^a(ce)?$/i.test(raw.type || numbered.prefix) ? 'ACE' : short(raw.type || numbered.prefix, 30)),
    basic,
    cost: type !== 'g' && cost.value,
    stats: stats.value,
    timing: type === 'command' && timingIn(lines),
    alternate: other?.alternate,
    text: [...notes, text].join('\n').trim().slice(0, LONGEST_CARD_TEXT),
    image: short(raw.image.replace(/^.*[\\/]/s, '')),
    release: short(raw.release),
  };
  const parsed = gundamWarCardSchema.safeParse({
    ...{ number: `${COLOUR_NAMES[colour]} ${numbered.printed}`, name: short(name), type, colour, terrain },
    traits: traitsIn(raw.traits.normalize('NFKC')),
    keywords: read.keywords,
    abilities: read.abilities,
    manual:
      text !== '' ||
      type === 'command' ||
      (type === 'g' && !basic && read.abilities.length === 0) ||
      oddities.some((oddity) => oddity !== 'terrain'),
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value)),
  });
  return parsed.success
    ? { card: parsed.data, oddities, unknown: [...read.unknown, ...(other?.unknown ?? [])] }
    : refuse(describeIssues(parsed.error));
}
