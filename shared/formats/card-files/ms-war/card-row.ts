import { unique } from '../../../engine/collections';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import { describeIssues } from '../../issues';
import { keyOf } from '../../loose-names';
import { LONGEST_CARD_TEXT } from '../../card-fields';
import { type Card, type Keyword, KEYWORDS, msWarCardSchema } from '../../ms-war-card';
import { quote } from '../limits';
import { type Row, wholeIn, textIn } from '../table';
import type { Field } from './columns';
import { MS_WAR } from './game';

type Cells = Row<Field>['cells'];

const TYPES: [Card['type'], RegExp][] = [
  ['ms', /^(?:ms|mobilesuits?|suits?|units?)(?:card)?$/],
  ['pilot', /^(?:pl|pilots?)(?:card)?$/],
  ['event', /^(?:ev|events?)(?:card)?$/],
  ['battlefield', /^(?:bf|battlefields?)(?:card)?$/],
];

const YES = /^(?:y|yes|true|x|1|wahr|vrai|ja|oui|[✓✔☑○])$/i;
const NO = /^(?:n|no|false|0|falsch|faux|nein|non|none|n\/a|na|null|[-–—])?$/i;

const BY_KEY = new Map(KEYWORDS.map((keyword) => [keyOf(keyword), keyword]));

export const isMission = ({ type = '' }: Cells): boolean => /^missions?$/.test(keyOf(type));

/** A printed number is written as on the card, since the limits on copies go by it. */
function numberOf({ number = '', image = '' }: Cells): string {
  const pictured = /^\d*$/.test(number) ? MS_WAR.printedNumber.exec(image)?.[0] : undefined;
  const typed = (pictured ?? number).normalize('NFKC');
  const [, prefix, figures = ''] = /^#?(MS|PL|EV|BF)[-‐–_ ]?(\d{1,3})$/i.exec(typed) ?? [];
  return prefix ? `${prefix.toUpperCase()}-${figures.padStart(3, '0')}` : typed;
}

function figureOf(cell: string | undefined, what: string): number | Refusal {
  if (!cell) return refuse(`it has no ${what}.`);
  return wholeIn(cell) ?? refuse(`${quote(cell)} is not a whole number, as its ${what} must be.`);
}

/** The keywords that a row gives, and the words among them that the rules do not know. */
function keywordsOf(cells: Cells): { keywords: Keyword[]; others: string[] } | Refusal {
  const words = [cells.msType, cells.keywords].flatMap((cell) => cell?.split(/[,;/|+&\n]/) ?? []);
  const named = words.map((word) => word.trim()).filter((word) => !NO.test(word));
  const flagged = KEYWORDS.filter((keyword) => !NO.test(cells[keyword] ?? ''));
  const unclear = flagged.find(
    (keyword) => !YES.test(cells[keyword] ?? '') && keyOf(cells[keyword] ?? '') !== keyOf(keyword),
  );
  if (unclear) return refuse(`${quote(cells[unclear] ?? '')} is neither yes nor no.`);
  return {
    keywords: unique([...named.flatMap((word) => BY_KEY.get(keyOf(word)) ?? []), ...flagged]),
    others: named.filter((word) => !BY_KEY.has(keyOf(word))),
  };
}

export interface ReadCard {
  card: Card;
  /** Kept as text only. */
  others: string[];
  isCut: boolean;
}

export function cardOf(cells: Cells): ReadCard | Refusal {
  const given = (field: Field) => textIn(cells[field]);
  const number = numberOf(cells);
  if (number === '') return refuse('it has no card number, such as MS-001.');
  const type = TYPES.find(([, pattern]) => pattern.test(keyOf(cells.type || number.replace(/-.*/s, ''))))?.[0];
  if (!type) return refuse(`its type is ${quote(cells.type ?? '')}, and must be M.S., Pilot, Event or Battlefield.`);
  const cost = figureOf(cells.cost, 'cost');
  const clash = type === 'ms' ? figureOf(cells.clash, 'Clash Points') : undefined;
  const words = keywordsOf(cells);
  if (isRefusal(cost)) return cost;
  if (isRefusal(clash)) return clash;
  if (isRefusal(words)) return words;

  // A Pilot never fights, so its Preemptive Strike is for the M.S. that it flies.
  const lent: Keyword[] = type === 'pilot' ? words.keywords.filter((keyword) => keyword === 'preemptive-strike') : [];
  const text = [
    words.others.join(', '),
    given('requirements') && `Requirements: ${given('requirements')}`,
    given('text'),
    given('scars') && `Battle Scars: ${given('scars')}`,
  ]
    .filter(Boolean)
    .join('\n');
  const optional = { model: given('model'), weapon: given('weapon'), image: given('image').replace(/^.*[\\/]/s, '') };
  const parsed = msWarCardSchema.safeParse({
    ...{ number, name: (cells.name ?? '').replace(/\s+/g, ' '), type, corps: given('corps'), cost, manual: true },
    ...(clash !== undefined && { clash }),
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value !== '')),
    ...(text && { text: text.slice(0, LONGEST_CARD_TEXT) }),
    keywords: words.keywords.filter((keyword) => !lent.includes(keyword)),
    abilities: lent.map((keyword) => ({ when: 'always', on: 'self', keyword })),
  });
  return parsed.success
    ? { card: parsed.data, others: words.others, isCut: text.length > LONGEST_CARD_TEXT }
    : refuse(describeIssues(parsed.error));
}
