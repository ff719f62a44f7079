import { decodeHTML } from 'entities/decode';
import { givingPower } from '../../../gundam-war/standing';
import type { Card } from '../../gundam-war/card';
import { type Colour, MOST_ABILITIES, MOST_KEYWORDS } from '../../gundam-war/terms';
import type { Ability, Timing } from '../../gundam-war/text';
import { keywordLine } from './keywords';
import { ANY_COLOUR, coloursIn, lexicon } from './words';

/** Stands for the rule between a card's two modes. */
export const FOLD = '\f';

const LONGEST_READ = 20_000;

/** No markup survives, and nothing that is decoded is read as markup. */
export const htmlAsText = (html: string): string =>
  decodeHTML(
    html
      .slice(0, LONGEST_READ)
      .replace(/<(script|style)\b[^<>]*>[^<]*(?:<\/\1>)?|<!--[^<>]*-->/gi, '')
      .replace(/<hr\b[^<>]*>/gi, FOLD)
      .replace(/<(?:br|\/?(?:p|div|li|tr))\b[^<>]*>/gi, '\n')
      .replace(/<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>/gi, (tag) => (/^<R\b/.test(tag) ? tag : '')),
  );

export const linesOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

const ENTERS_REROLLED =
  /^\(自動B\): ?(?:這張卡片?在?被?使用出場的場合[,、]以重置狀態出[場來]|このカードは[,、]?(?:プレイされて場に出る場合[,、]?)?リロール状態で場に出る)。?$/;
const REROLLS: Ability = { when: 'enters', auto: 'B', effects: [{ do: 'reroll', on: 'self' }] };

const ONE_POWER = new RegExp(
  `^(?:\\((?:自動|Auto )A\\): ?)?(?:${[
    `[發產]生[1一]點${ANY_COLOUR}國力`,
    `${ANY_COLOUR}の?国力を?1を?発生する`,
    `(?:generate|give|produce)s? (?:1|one) ${ANY_COLOUR} Nation Power`,
  ].join('|')})[。.]?$`,
  'i',
);

/** The colour of the 1 Nation Power that a line gives, if that is all it says. */
export const powerIn = (line: string): Colour | undefined => (ONE_POWER.test(line) ? coloursIn(line)[0] : undefined);

function abilityIn(line: string): Ability | undefined {
  const colour = line.startsWith('(') ? powerIn(line) : undefined;
  if (colour) return givingPower(colour);
  return ENTERS_REROLLED.test(line) ? REROLLS : undefined;
}

export interface ReadText extends Pick<Card, 'keywords' | 'abilities'> {
  /** What is left for the player to carry out, and the words among it that looked like keywords. */
  rest: string[];
  unknown: string[];
}

/** Keywords and known sentences count only above any other sentence. One below it may be what that sentence gives. */
export function readText(lines: string[]): ReadText {
  const read: ReadText = { keywords: [], abilities: [], rest: [], unknown: [] };
  let isPastKeywords = false;
  for (const line of lines) {
    const listed = isPastKeywords ? undefined : keywordLine(line);
    const ability = isPastKeywords ? undefined : abilityIn(line);
    if (listed && read.keywords.length + listed.keywords.length <= MOST_KEYWORDS) {
      read.keywords.push(...listed.keywords);
      read.unknown.push(
        ...listed.unread.filter((word) => word.length <= 12).map((word) => word.replace(/[【】]|[(〔].*/g, '')),
      );
      if (listed.unread.length > 0) read.rest.push(listed.unread.join(' '));
    } else if (ability && read.abilities.length < MOST_ABILITIES) read.abilities.push(ability);
    else {
      isPastKeywords = true;
      read.rest.push(line);
    }
  }
  return read;
}

const phaseNamed = lexicon<Timing['phase']>({
  any: 'any time|always|常時',
  reroll: 'reroll phase|リロールフェイズ|重置階段',
  draw: 'draw phase|ドローフェイズ|抽牌階段',
  disposition: 'disposition phase|配備フェイズ|配備階段',
  battle: 'battle phase|戦闘フェイズ|戰鬥階段',
  attack: 'attack step|攻撃ステップ|攻擊步驟|攻撃步驟',
  defence: 'defence step|defense step|防御ステップ|防衛ステップ|防禦步驟|防御步驟',
  damage: 'damage calculation step|ダメージ判定ステップ|傷害判定步驟',
  return: 'return step|帰還ステップ|歸還步驟',
});

/** A Command's timing is taken only if its text has just one, so that it is never barred by mistake. */
export function timingIn(lines: string[]): Timing | undefined {
  const [only, another] = [...lines.join('\n').matchAll(/\((自軍|敵軍|your |own |enemy )?([^()]{1,30})\):/gi)];
  const phase = only && !another ? phaseNamed(only[2] ?? '') : undefined;
  const turn = only?.[1] && (/敵|enemy/i.test(only[1]) ? 'enemy' : 'own');
  return phase && { phase, ...(turn && { turn }) };
}
