import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeDeckText } from '#shared/formats/card-files/write-deck-text';
import { cardStock } from '../../../../server/content';
import { countsOf } from '../../../support/card-files';
import { readWar, warList } from '../../../support/gundam-war-files';

const FIRST = '1 白 O-1 Dock 7\n';
const byCard = (lines = []) => Object.fromEntries(lines.map(({ card, count }) => [card, count]));

it.each([
  ['3 青 U-1 カモメ', 'Blue U-1', 3],
  ['３　緑　Ｕ－１', 'Green U-1', 3],
  ['2x green u1', 'Green U-1', 2],
  ['3 アジサシ [U-1]', 'Green U-1', 3],
  ['3青U-1カモメ', 'Blue U-1', 3],
  ['●カモメ*3', 'Blue U-1', 3],
  ['HG-01 ｶﾓﾒ ２枚　※必須', 'Blue U-1', 2],
  ['2 Ζカラス(夜間仕様)', 'Red U-OO3', 2],
  ['2 赤 U-00-3', 'Red U-OO3', 2],
  ['エイダヴォス（CH-2）×2', 'Blue CH-2', 2],
  ['サイド9', 'Green U-2', 1],
  ['サイド9 2', 'Green U-2', 2],
  ['16 青基本G', 'Blue G-SO1', 16],
  ['Blue G x16', 'Blue G-SO1', 16],
])('reads the line %s', (line, number, count) => {
  const reading = readWar(FIRST + line);

  expect([countsOf(reading), reading.warnings]).toEqual([{ 'White O-1': 1, [number]: count }, []]);
});

it.each([
  ['3 U-1', 'Blue U-1 and Green U-1. Add the colour'],
  ['3 エイダ・ヴォス', 'Blue CH-1 and Blue CH-2. Add the number'],
  ['3 黒 U-1', 'there is no card'],
  ['3 C77', 'there is no card'],
  ['3 サイド8', 'The nearest is サイド9'],
  ['16 basic G\n3 濃霧', 'names no colour'],
])('says what is wrong with %s', (line, cause) => {
  const { problems, warnings } = readWar(FIRST + line);

  expect([...problems, ...warnings]).toContainEqual(expect.stringMatching(`^Line 2: .*${cause}`));
});

const card = (name) => `<card><name>${name}</name></card>`;

it.each([
  '■ユニット（2枚）\n2 カモメ\n\nサイドボード（1枚）\nコマンド\n1 濃霧',
  'U 2\n2 カモメ\nサイド 9\n1 濃霧',
  '2 カモメ\n// Sideboard\n1 濃霧',
  'SB: 1 濃霧\n2 カモメ',
  '枚数,色,番号,区分\n2,青,U-1,メイン\n1,茶,C-1,サイド',
  'Qty;Colour;Number\n2;Blue;U-1\nSideboard;;\n1;Brown;C-1',
  `<deck><superzone name="Deck">${card('カモメ').repeat(2)}</superzone><superzone name="Sideboard">${card('濃霧')}</superzone></deck>`,
])('keeps the sideboard apart: %j', (file) => {
  expect(readWar(file)).toMatchObject({
    files: [
      { game: 'gundam-war', lines: [{ card: 'Blue U-1', count: 2 }], sideboard: [{ card: 'Brown C-1', count: 1 }] },
    ],
    warnings: [],
  });
});

it('reads back any deck that it has written', () => {
  const cards = fc.oneof(
    ...[warList.cards, [...cardStock['gundam-war'].values()]].map((all) =>
      fc.constantFrom(...all.map(({ number }) => number)),
    ),
  );
  const lines = (minLength) =>
    fc.uniqueArray(fc.record({ card: cards, count: fc.integer({ min: 1, max: 99 }) }), {
      minLength,
      selector: (line) => line.card,
    });
  const name = fc.constantFrom('青単', 'Sideboard', 'サイド9', '3 Gulls', 'Dock 7');

  fc.assert(
    fc.property(fc.record({ name, lines: lines(1), sideboard: lines(0) }), (deck) => {
      const text = writeDeckText({ ...warList, ...deck, format: 'sortie/deck' }, cardStock);
      const { files, warnings } = readWar(text);

      expect(files).toMatchObject([{ game: 'gundam-war', name: deck.name }]);
      expect([byCard(files[0].lines), byCard(files[0].sideboard), warnings]).toEqual([
        byCard(deck.lines),
        byCard(deck.sideboard),
        [],
      ]);
    }),
    { seed: 9, numRuns: 60 },
  );
});
