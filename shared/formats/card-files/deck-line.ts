import { withoutMarkup } from '../text-list/typing';
import type { Finder, Found } from './finder';
import type { Known } from './game';

/** Where a count stands. A "marked" one has an x, and so cannot be part of a title. */
type Style = 'before' | 'marked' | 'after' | 'none';

export interface Line<Card> {
  style: Style;
  count: number;
  text: string;
  found: Found<Card> | undefined;
}

const GAP = String.raw`[\s,;:|=、]`;
const COUNT = String.raw`(\d{1,4})(?:[.,]00?)?`;

/** Each is cut out of the line to leave the card. The plainest come first. */
const COUNTS = (
  [
    ['marked', String.raw`^[([]?${COUNT} ?(?:[x×*]|cop(?:y|ies)(?: of)?|枚)[)\]]?${GAP}+(?:[-–—] )?`],
    ['marked', String.raw`^[([]?[x×] ?${COUNT}[)\]]?${GAP}+(?:[-–—] )?`],
    ['marked', String.raw`(?:${GAP}[([]?[x*]|[([]?×) ?${COUNT}[)\]]?(?=$|${GAP})`],
    ['marked', String.raw`${GAP}[([]?${COUNT} ?(?:[x×]|cop(?:y|ies)|枚)[)\]]?(?=$|${GAP})`],
    ['marked', String.raw`(?<=[^\s*])\*${COUNT}$`],
    ['marked', String.raw`^${COUNT}枚`],
    ['marked', String.raw`(?<![\d-])${COUNT}枚$`],
    ['before', String.raw`^[([]?${COUNT}[)\]]?${GAP}+(?:[-–—] )?`],
    ['before', String.raw`^${COUNT}[x×*]`],
    ['before', String.raw`^${COUNT}[-–—]?(?=\p{L})`],
    ['after', String.raw`(?:(?: [-–—])?${GAP}|\.{2,})${COUNT}$`],
    ['after', String.raw`[([]${COUNT}[)\]]$`],
    ['after', String.raw`[,;|\t] ?${COUNT} ?(?=[,;|\t])`],
    ['after', String.raw`x${COUNT}$`],
  ] as const
).map(([style, source]) => ({ style, pattern: new RegExp(source, 'iu') }));

const COMMENT = /\s(?:\/\/|#+\s|#\p{L}+(?![-\d\p{L}])|<-).*|[※←].*/su;
/** A set's name in brackets, or a remark after a dash. */
const ASIDE = /\s?[([][^()[\]]*[)\]]$|\s[-–—]\s.*|[,;|\t].*/s;

/** Without bullets, markup, and the quotes and empty cells that a spreadsheet leaves. */
export const tidied = (line: string): string =>
  withoutMarkup(
    line
      .normalize('NFKC')
      .replace(/["`]/g, '')
      .replace(/^\s*[●○■□◆◇▼▽★☆・]+/, '')
      .replace(/[^\S\t]+/g, ' '),
  )
    .replace(/^[\s,;|]+/, '')
    .replace(/(?<![\s,;|])[\s,;|]+$/, '');

function readingsOf<Card extends Known>(whole: string, finder: Finder<Card>): Line<Card>[] {
  const counted = COUNTS.flatMap(({ style, pattern }) => {
    const count = pattern.exec(whole)?.[1];
    return count === undefined ? [] : { style, count: Number(count), text: whole.replace(pattern, ' ').trim() };
  });
  return [{ style: 'none' as const, count: 1, text: whole }, ...counted].map((reading) => ({
    ...reading,
    found: finder.find(reading.text),
  }));
}

const isExact = <Card>({ found }: Line<Card>) => found !== undefined && found.stray === undefined;

/** Names hold figures too, as "Side 7" does, so the reading that leaves a whole name or number is the one meant. */
export function readLine<Card extends Known>(whole: string, finder: Finder<Card>): Line<Card> {
  const bare = whole.replace(COMMENT, '').trim();
  const readings = readingsOf(bare, finder);
  const exact = [...(bare === whole ? [] : readingsOf(whole, finder)), ...readings].filter(isExact);
  // Where cards are numbered 1, 2, 3, the line "3 Leo" can be read both ways.
  const best = (/^\d/.test(bare) && exact.find(({ style }) => style === 'before')) || exact[0];
  if (best) return best;
  const [plain, ...counted] = readings as [Line<Card>, ...Line<Card>[]];
  const likely = counted.find(({ found }) => found) ?? (plain.found ? plain : (counted[0] ?? plain));
  return likely.found ? likely : (withAside(likely, finder) ?? likely);
}

function withAside<Card extends Known>(line: Line<Card>, finder: Finder<Card>): Line<Card> | undefined {
  const cards = line.style === 'none' ? [] : finder.named(line.text.replace(ASIDE, ''));
  const [card] = cards;
  // "Aries (Flyng Mode)" is a slip, and not Aries with a remark.
  const near = card && finder.nearest(line.text, 'name');
  return card && (near?.card.name === card.name || (near?.distance ?? 1) > 0.25)
    ? { ...line, found: { cards, stray: line.text } }
    : undefined;
}
