import { DECK_SIZE } from '../../../cards/deck';
import { isRefusal } from '../../../engine/refusal';
import { TYPE_NAMES } from '../../../gundam-war/names';
import type { Card } from '../../gundam-war/card';
import { isCollection, keysOf } from '../deck-table';
import type { CardGame, CardReader } from '../game';
import { readTable } from '../table';
import { COLUMNS, type Field, readCardTable } from './card-table';
import { WarFinder } from './finder';
import { PRINTED_NUMBER } from './words';

const JAPANESE_HEADINGS = keysOf(
  'ユニット キャラクター キャラ コマンド オペ オペレーション ジェネレーション 基本G 特殊G メイン メインデッキ デッキ 合計 計',
);

const GUNDAM_WAR: CardGame = {
  id: 'gundam-war',
  title: 'Gundam War',
  deckSize: DECK_SIZE,
  hasSideboard: true,
  plugin: /^gundam[ _-]?war/i,
  printedNumber: PRINTED_NUMBER,
  headings: new RegExp(
    `^(?:(?:units?|char(?:acter)?s?|commands?|op(?:eration)?s?|(?:basic|special)?gs?|generations?|others?)(?:cards)?|u|ch|c|o|${JAPANESE_HEADINGS.join('|')})$`,
  ),
  needsColour: { heading: /^(?:basic|基本)?gs?$/, number: / G-/ },
  lists: 'the JSON list or a CSV file',
};

export const gundamWarReader: CardReader<Card> = {
  game: GUNDAM_WAR,
  finderOf: (cards) => new WarFinder(cards),
  sheetIn(text) {
    const table = readTable(text, COLUMNS);
    if (!table || isRefusal(table)) return table;
    const has = (field: Field) => table.fields.includes(field);
    const hasCosts = has('cost') || has('total');
    const numbered = table.rows.filter(({ cells }) => PRINTED_NUMBER.test(cells.number?.normalize('NFKC') ?? ''));
    return {
      ...table,
      // A deck's row names its card by colour and number together.
      rows: table.rows.map((row) => ({
        ...row,
        cells: { ...row.cells, number: `${row.cells.colour ?? ''} ${row.cells.number ?? ''}`.trim() },
      })),
      likeness: table.fields.length + numbered.length,
      isCardList: has('count') ? hasCosts && isCollection(table, DECK_SIZE) : hasCosts || has('type') || has('text'),
      cards: () => readCardTable(table),
    };
  },
  doubtAbout: ({ type, command, manual }) =>
    type === 'command' && !command && !manual && 'is a Command that does nothing',
  parts: Object.values(TYPE_NAMES),
  partOf: ({ type }) => TYPE_NAMES[type],
};
