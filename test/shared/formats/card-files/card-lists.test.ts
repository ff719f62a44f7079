import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { carddata, dropped, list } from '../../../support/card-files';

const alone = (file) => dropped([file])[0];
const card = (number) => list.cards.find((each) => each.number === number);

describe('a LackeyCCG list', () => {
  it('gives manual cards with their figures, keywords and picture', () => {
    expect(card('MS-001')).toEqual({
      ...{ number: 'MS-001', name: 'Heron', alias: 'Heron-1', type: 'ms', corps: 'AA', cost: 2, clash: 3 },
      ...{ keywords: ['sea', 'mobile-armor', 'unique'], abilities: [], manual: true, image: 'MS_001_Heron' },
    });
    expect(card('MS-002').keywords).toEqual(['preemptive-strike']);
    expect(card('PL-002')).toMatchObject({ type: 'pilot', keywords: ['dock-pilot'] });
    expect(card('EV-001')).toMatchObject({ name: 'Café Raid', type: 'event', cost: 0 });
    expect(card('BF-002').name).toBe('K-20');
  });

  it('lends a Pilot’s Preemptive Strike to its M.S., and keeps an unknown type as text', () => {
    expect(card('PL-001')).toMatchObject({
      keywords: [],
      abilities: [{ when: 'always', on: 'self', keyword: 'preemptive-strike' }],
      text: 'Seer',
    });
  });

  it('drops the Missions and the Limited column, and says so', () => {
    expect(list.cards).toHaveLength(26);
    expect(alone(carddata)).toMatchObject({
      kind: 'cards',
      problems: [],
      warnings: [/no Missions: “First Mission 1”/, /Limited column/, /“Seer”/].map((it) => expect.stringMatching(it)),
    });
  });

  it('takes a quotation mark as text', () => {
    expect(alone(carddata.replace('Auk', '"Little" Auk')).files[0].cards[10].name).toBe('"Little" Auk');
  });
});

it('warns of a card that a stock card’s number hides, and of two with one number', () => {
  const [first, second] = list.cards;
  const stock = new Map([first, second].map(({ number }) => [number, first]));

  expect(dropped([JSON.stringify({ ...list, cards: [first, second, first] })], [], { 'ms-war': stock })).toMatchObject([
    {
      problems: [expect.stringContaining('another card, MS-001')],
      warnings: [expect.stringContaining('stock card, MS-002')],
    },
  ]);
});

describe('a CSV list', () => {
  const rows = [
    ['Card No.', 'CARD NAME', 'Model No', 'Type', 'Cost', 'Clash Points', 'Keywords', 'Card Text'],
    ['ms 7', 'Héron, Grey', 'HX-1', 'M.S.', '2.0', '3E+00', 'Sand; unique', 'Say "go".\nThen go.'],
    ['EV-002', 'Raid', '', 'event', '1', '-', 'Attack', ''],
  ];
  const csv = (gap, table = rows) =>
    table.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(gap)).join('\r\n');

  it.each([
    ['commas', csv(',')],
    ['a space after each comma', csv(', ')],
    ['semicolons, with a hint and a title', `sep=;\nMy cards;;\n\n${csv(';')}\n;;;\n`],
    ['a byte order mark', `\ufeff${csv(',')}`],
    ['tabs in UTF-16', Buffer.from(`\ufeff${csv('\t')}`, 'utf16le')],
    ['Windows-1252', Buffer.from(csv(';'), 'latin1')],
    [
      'its columns reversed',
      csv(
        ',',
        rows.map((row) => row.toReversed()),
      ),
    ],
  ])('is read with %s', (_, file) => {
    expect(alone(file)).toMatchObject({ kind: 'cards', problems: [], warnings: [] });
    expect(alone(file).files[0].cards).toMatchObject([
      {
        number: 'MS-007',
        name: 'Héron, Grey',
        model: 'HX-1',
        clash: 3,
        keywords: ['sand', 'unique'],
        text: rows[1][7],
      },
      { number: 'EV-002', type: 'event', cost: 1, keywords: ['attack'], manual: true },
    ]);
  });

  it.each([
    ['MS-009,Tern,,MS,two,3', '“two” is not a whole number'],
    ['MS-009,Tern,,MS,2,', 'no Clash Points'],
    ['MS-009,Tern,,Spell,2,3', 'its type is “Spell”'],
    ['MS-009,Tern,,MS,21,3', 'cost: '],
    ['MS-007,Tern,,MS,2,3', 'line 2 already has the number MS-007'],
    [',Tern,,MS,2,3', 'no card number'],
    ['MS-009,Tern,,MS,2,3,,Go, then stop', 'more cells than the header'],
  ])('loses only the row %s', (row, cause) => {
    const { files, problems } = alone(`${csv(',')}\n${row}`);

    expect(files[0].cards).toHaveLength(2);
    expect(problems).toEqual([expect.stringContaining(cause)]);
    expect(problems[0]).toMatch(/^Line 5: “Tern”/);
  });
});

it.each(
  [
    ['Name,Type,Kosten\nTern,MS,2', 'no column for Number and Cost. These headers are not known: “Kosten”'],
    ['Name\tSet\tImageFile\tMana\nImp\ta\timp\t2', 'for another game'],
    ['Number,Name,Cost\n', 'has no cards'],
    ['Number,Name,Cost\nEV-001,"Raid,1\nEV-002,Rout,1', 'Line 2: a quotation mark is not closed'],
    [`Number,Name,Cost\n${'a,b,1\n'.repeat(20_001)}`, 'at most 20,000 rows'],
    [zipSync({ 'xl/workbook.xml': strToU8('<a/>') }), 'Save it as CSV'],
  ].map(([file, cause]) => [cause, file]),
)('refuses a list, saying: %s', (cause, file) => {
  expect(alone(file)).toMatchObject({ files: [], problems: [expect.stringContaining(cause)] });
});
