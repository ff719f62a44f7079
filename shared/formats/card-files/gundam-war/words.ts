import type { CardType, Colour } from '../../gundam-war/terms';
import { keyOf } from '../../loose-names';

/** Finds what a word means, in English, Japanese or Chinese. */
export function lexicon<Meaning extends string>(
  words: Partial<Record<Meaning, string>>,
): (word: string) => Meaning | undefined {
  const meanings = Object.entries<string | undefined>(words).flatMap(([meaning, spellings = '']) =>
    [meaning, ...spellings.split('|')].filter(Boolean).map((word) => [keyOf(word), meaning as Meaning] as const),
  );
  const byKey = new Map(meanings);
  return (word) => byKey.get(keyOf(word));
}

const COLOUR_WORDS: Record<Colour, string> = {
  blue: '青|藍|蓝',
  green: '緑|綠|绿',
  black: '黒|黑',
  red: '赤|紅|红',
  brown: '茶|棕',
  white: '白',
  purple: '紫',
};

export const ANY_COLOUR = `(?:\\b(?:${Object.keys(COLOUR_WORDS).join('|')})(?![a-z])|(?:${Object.values(COLOUR_WORDS).join('|')})色?)`;

const colourNamed = lexicon(COLOUR_WORDS);

export const coloursIn = (text: string): Colour[] =>
  [...text.normalize('NFKC').matchAll(new RegExp(ANY_COLOUR, 'gi'))].flatMap(
    ([word]) => colourNamed(word.replace('色', '')) ?? [],
  );

/** A number's prefix is one of these words too. */
export const typeNamed = lexicon<CardType>({
  unit: 'U|mobile suit|ユニット|機體',
  character: 'CH|char|キャラクター|キャラ|角色',
  command: 'C|コマンド|指令',
  operation: 'O|op|オペレーション|任務',
  g: 'generation|ジェネレーション|basic G|special G|基本G|特殊G',
});

/** Such as U-1, CH-Z12 or G-OO8, which is also typed G-00-8. */
export const PRINTED_NUMBER =
  /(?<![a-z\d-])(U|CH|C|O|G|A|ACE|SP)(?:[-‐‑–−ー_ ]((?:(?:00|OO)-|[a-z]{0,3})\d{1,3})|(\d{1,3}))(?![a-z\d-])/i;

/** As it is printed, however it was typed. */
export const asPrinted = ([, prefix = '', figures, bare]: RegExpExecArray): string =>
  `${prefix}-${(figures ?? bare ?? '').replace(/^..-/, 'OO').replace(/(?<!\d)0+(?=\d)/, '')}`.toUpperCase();
