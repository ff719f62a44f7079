import { sum } from '../../engine/collections';
import { keyOf } from '../loose-names';
import { type Draft, type Pool, SPARE } from './entry';
import { type Finder, type Found, isCalled } from './finder';
import type { Known } from './game';
import { LONGEST_DECK_LINE, MOST_DECK_TEXT_LINES, quote } from './limits';
import { type Row, type Synonyms, type Table, wholeIn } from './table';

export type Field = 'number' | 'name' | 'image' | 'count' | 'board';

export const keysOf = (headers: string): string[] => headers.split(' ').map(keyOf);

export const DECK_COLUMNS: Synonyms<Field> = {
  number: [
    ...['cardnumber', 'cardno', 'cardnum', 'cardid', 'cardcode', 'collectornumber', 'code', 'number', 'id'],
    ...['no', 'num', 'nr', '#', ...keysOf('カード番号 カードナンバー カードno 番号 ナンバー')],
  ],
  name: ['name', 'cardname', 'cardtitle', 'title', 'card', 'cards', ...keysOf('カード名 カード名称 名称 名前')],
  image: ['imagefile', 'image', 'imagename', 'picture', 'filename', 'file', 'scan'],
  board: ['board', 'section', 'zone', '区分'],
  count: [
    'count',
    'quantity',
    'qty',
    'copies',
    'amount',
    'amt',
    'cardcount',
    'numberofcopies',
    'indeck',
    'x',
    '#',
    '枚数',
    '数量',
  ],
};

/** The number decides, unless it is only figures, which may be the row's own. */
export function findByParts<Card extends Known>(
  { number = '', name = '', image = '' }: Row<Field>['cells'],
  finder: Finder<Card>,
): Found<Card> | undefined {
  const [pictured, rival] = finder.pictured(image);
  const card = finder.numbered(number) ?? (rival ? undefined : pictured);
  if (card && (name === '' || isCalled(card, name))) return { cards: [card] };
  if (/^\d*$/.test(number) && !pictured) return finder.find(name) ?? (card && { cards: [card], stray: name });
  return card ? { cards: [card], stray: name } : finder.find(`${number} ${name}`);
}

/** Under "Number" or "#", small figures are counts if there are no others. */
function countedRows(rows: Row<Field>[]): Row<Field>[] {
  const isCount = rows.every(({ cells }) => cells.count === undefined && /^\d{0,2}$/.test(cells.number ?? 'none'));
  const isIndex = rows.length > 3 && new Set(rows.map(({ cells }) => cells.number)).size === rows.length;
  return isCount && !isIndex
    ? rows.map((row) => ({ ...row, cells: { ...row.cells, number: '', count: row.cells.number ?? '' } }))
    : rows;
}

export function draftOfTable<Card extends Known>(
  table: Omit<Table<Field>, 'fields'>,
  { game, finder }: Pool<Card>,
): Draft<Card> {
  const draft: Draft<Card> = { name: table.title, entries: [], problems: [], warnings: [] };
  if (table.rows.length > MOST_DECK_TEXT_LINES)
    draft.problems.push(`A deck list has at most ${MOST_DECK_TEXT_LINES} rows. The rest was not read.`);
  let isPastMain = false;
  for (const { line, cells, filled } of countedRows(table.rows).slice(0, MOST_DECK_TEXT_LINES)) {
    const text = [cells.number, cells.name].filter(Boolean).join(' ') || (cells.image ?? '');
    if (text.length > LONGEST_DECK_LINE) {
      draft.problems.push(`Line ${line}: the card’s name is over the limit of ${LONGEST_DECK_LINE} characters.`);
      continue;
    }
    const found = findByParts(cells, finder);
    const isSpare = isPastMain || SPARE.test(keyOf(cells.board ?? ''));
    const words = keyOf(filled.join(' ').replace(/\d/g, ''));
    const isSum = /^(?:(?:grand|sub)?totals?(?:cards)?|sum|合計|)$/.test(words) && (words !== '' || text === '');
    const headsSideboard = game.hasSideboard && !found && SPARE.test(words) && !/\d/.test(cells.name ?? '');
    isPastMain ||= headsSideboard;
    if (headsSideboard || (!found && (isSum || (game.headings.test(words) && !/[a-z]-\d/i.test(text))))) continue;
    const count = cells.count === undefined ? 1 : wholeIn(cells.count.replace(/^[x×] ?| ?[x×]$/i, ''));
    if (count !== undefined) draft.entries.push({ line, count, text, found, isSpare });
    else if (filled.length === 1 && !found)
      draft.warnings.push(`Line ${line}: ${quote(filled.join(''))} is taken as a heading, and skipped.`);
    else if (cells.count) draft.problems.push(`Line ${line}: the count ${quote(cells.count)} is not a whole number.`);
    else draft.warnings.push(`Line ${line}: ${quote(text)} has no count, and is left out.`);
  }
  return draft;
}

/** A deck's sheet may give its cards' figures too, and a collection's may give counts. */
export function isCollection({ rows }: Pick<Table<Field>, 'rows'>, deckSize: number): boolean {
  const size = sum(rows.map(({ cells, filled }) => (filled.length > 2 && wholeIn(cells.count ?? '')) || 0));
  return size === 0 || Math.max(size, rows.length) > deckSize * 2;
}
