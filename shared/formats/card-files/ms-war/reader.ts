import { isRefusal } from '../../../engine/refusal';
import { TYPE_NAMES } from '../../../ms-war/names';
import type { Card } from '../../ms-war-card';
import { isCollection } from '../deck-table';
import { Finder } from '../finder';
import type { CardReader } from '../game';
import { readTable, type Table } from '../table';
import { isLackeyList, readCardTable } from './card-table';
import { COLUMNS, type Field } from './columns';
import { MS_WAR } from './game';

function isCardList(table: Table<Field>): boolean {
  const has = (field: Field) => table.fields.includes(field);
  if (!has('count')) return isLackeyList(table) || (['cost', 'clash', 'type', 'text'] as const).some(has);
  return has('cost') && isCollection(table, MS_WAR.deckSize);
}

export const msWarReader: CardReader<Card> = {
  game: MS_WAR,
  finderOf: (cards) => new Finder(cards),
  sheetIn(text) {
    const table = readTable(text, COLUMNS);
    if (!table || isRefusal(table)) return table;
    const numbered = table.rows.filter(({ cells }) => MS_WAR.printedNumber.test(`${cells.number} ${cells.image}`));
    return {
      ...table,
      likeness: table.fields.length + numbered.length,
      isCardList: isCardList(table),
      cards: () => readCardTable(table),
    };
  },
  doubtAbout: ({ type, clash }) => type === 'ms' && clash === undefined && 'gives no Clash Points, so it has 0',
  parts: Object.values(TYPE_NAMES),
  partOf: ({ type }) => TYPE_NAMES[type],
};
