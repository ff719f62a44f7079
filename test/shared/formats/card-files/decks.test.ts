import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeArmyText } from '#shared/formats/army-text';
import { writeBundle } from '#shared/formats/bundle';
import { writeDeckText } from '#shared/formats/card-files/write-deck-text';
import { cardsSchema, deckSchema } from '#shared/formats/cards';
import { cardStock, catalogue } from '../../../../server/content';
import { carddata, countsOf, dek, dropped, flock, list, read } from '../../../support/card-files';

const FLOCK = Object.fromEntries(flock.map(([count, number]) => [number, count]));
const typed = (write) => flock.map((line) => write(...line)).join('\n');
const plain = typed((count, number, name) => `${count} ${number} ${name}`);
const csv = `Name;QTY;Card #\n${typed((count, number, name) => `${name};${count};${number}`)}\nTotal;50;`;
const [deck] = read(plain).files;

describe('a typed deck', () => {
  it.each([
    ['3 MS-001 Heron', 'MS-001', 3],
    ['2x ms1', 'MS-001', 2],
    ['x2 MS 002', 'MS-002', 2],
    ['3 heron [MS-002]', 'MS-002', 3],
    ['MS-002 Heron x3', 'MS-002', 3],
    ['MS-002 x3 Heron', 'MS-002', 3],
    ['MS-002', 'MS-002', 1],
    ['3\tHeron-2', 'MS-002', 3],
    ['Heron-2', 'MS-002', 1],
    ['- **2×** CAFE RAID', 'EV-001', 2],
    ['1. Ada Voss (2)', 'PL-001', 2],
    ['Ada Voss: 2', 'PL-001', 2],
    ['2 - Ada Voss // the best', 'PL-001', 2],
    ['2 Ada Voss (set1)', 'PL-001', 2],
    ['2xAda Voss', 'PL-001', 2],
    ['３　ＭＳ－００３', 'MS-003', 3],
    ['Ada Voss....2', 'PL-001', 2],
    ['\u001b[32m2 Ada Voss\u001b[0m\0', 'PL-001', 2],
    ['Dock 7', 'BF-001', 1],
    ['BF-001 Dock 7', 'BF-001', 1],
    ['Dock 7 3', 'BF-001', 3],
    ['"MS-001","3","Heron",,', 'MS-001', 3],
    ['3,MS-001,Heron,Mobile Suit,2', 'MS-001', 3],
  ])('reads %j', (line, number, count) => {
    expect(countsOf(read(`1 Auk\n${line}`))).toEqual({ 'MS-101': 1, [number]: count });
  });

  it.each(['Night flock', '# Night flock', 'Deck: Night flock', '```\n**Night flock**'])('is named by %s', (title) => {
    const text = `${title}\nAuthor: Ada\n\n== Mobile Suits (48) ==\n// 3 Heron-1\n${plain.replace('2 BF', '2 Battlefields\n2 BF')}\nTotal: 50 cards`;

    expect(read(text)).toMatchObject({ files: [{ ...deck, name: 'Night flock' }], problems: [], warnings: [] });
  });

  it('may be run together on one line', () => {
    expect(countsOf(read(plain.replaceAll('\n', ', ')))).toEqual(FLOCK);
  });

  it('may be called after one of its cards', () => {
    expect(read(`Great Crane\n${plain}`)).toMatchObject({ files: [{ name: 'Great Crane' }], problems: [] });
  });

  it('leaves out a sideboard and Missions, with a warning', () => {
    expect(read(`${plain}\n1 First Mission 1\nSideboard:\nPilots\n2 Ada Voss`)).toMatchObject({
      problems: [],
      warnings: [expect.stringContaining('Sideboard'), expect.stringContaining('no Missions')],
    });
  });

  it.each([
    ['2 Graet Crane', 'there is no card “Graet Crane”. The nearest is Great Crane (MS-050).'],
    ['Graet Crane', 'The nearest is Great Crane (MS-050).'],
    ['2 Heron (Flyng Mode)', 'The nearest is Heron (Flying Mode) (MS-003).'],
    ['2 PL-009 Ada Voss', 'The nearest is Ada Voss (PL-001).'],
    ['2 BF-011', 'The nearest is Dock 7 (BF-001).'],
    ['Heron 2', '2 cards are called “Heron”: MS-001 and MS-002.'],
    ['100 Auk', 'over the limit of 99'],
  ])('loses only the line %s', (line, cause) => {
    const reading = read(`${plain}\n\n${line}`);

    expect(countsOf(reading)).toEqual(FLOCK);
    expect(reading.problems).toEqual([expect.stringContaining(cause)]);
    expect(reading.problems[0]).toMatch(/^Line 19: /);
  });

  it('goes by the number, and warns if the name is another card’s', () => {
    expect(read(plain.replace('Auk', 'Ada Voss')).warnings).toEqual([
      'Line 1: “MS-101 Ada Voss” is taken as Auk (MS-101). Ada Voss is PL-001.',
    ]);
  });

  it('mswar.r-limited: is judged by the rules’ limits, and not by the Limited column', () => {
    expect(read(plain.replace('2 BF-001 Dock 7', '2 MS-001')).problems).toEqual([]);
    expect(read(plain.replace('2 BF-001 Dock 7', '2 MS-050')).problems).toEqual([
      expect.stringContaining('limit is 1'),
    ]);
  });

  it.each([deck, ...cardStock.decks.values()])('is read back as it was written: $name', (written) => {
    const [reading] = dropped([writeDeckText(written, cardStock)], [list], cardStock);

    expect(reading).toMatchObject({ files: [{ name: written.name }], problems: [], warnings: [] });
    expect(countsOf(reading)).toEqual(countsOf({ files: [written] }));
  });
});

describe.each([
  ['text', plain],
  ['names alone', typed((count, _, name) => `${name} x${count}`)],
  ['CSV', csv],
  ['CSV with counts under #', `#,Card\n${typed((count, _, name) => `${count},${name}`)}`],
  ['a .dek', dek(flock, { more: '<superzone name="Sideboard"><card><name>Auk</name></card></superzone>' })],
  ['JSON without its cards', JSON.stringify({ ...deck, cards: undefined })],
])('a deck as %s', (_, file) => {
  it('is read with its list, in either order', () => {
    for (const reading of [dropped([file, carddata])[0], dropped([carddata, file])[1]]) {
      expect(reading).toMatchObject({
        kind: 'deck',
        problems: [],
        files: [{ cards: expect.arrayContaining(deck.cards) }],
      });
      expect(countsOf(reading)).toEqual(FLOCK);
    }
  });

  it('asks for its list', () => {
    const [{ kind, problems }] = dropped([file]);

    expect([kind, problems.at(-1)]).toEqual(['deck', expect.stringContaining('card list')]);
  });
});

it('needs no list for a sheet that gives its cards’ figures', () => {
  const [reading] = dropped([`Qty,Number,Name,Cost,Clash\n${typed((...line) => `${line},1,1`)}`]);

  expect(reading).toMatchObject({ kind: 'deck', problems: [] });
  expect(countsOf(reading)).toEqual(FLOCK);
});

it.each([
  ['another game, “Critters”', dek(flock, { game: 'Critters' })],
  ['cut off or damaged', dek(flock).slice(0, 300)],
  ['not LackeyCCG’s', '<?xml version="1.0"?><Deck><Cards/></Deck>'],
  ['Line 7: there is no card “Tern”', dek([flock[0], [1, 'MS-900', 'Tern'], flock[1]])],
  ['at most 500 cards', dek([[501, 'MS-101', 'Auk']])],
  ['at most 500 lines', `${plain}${'\n//'.repeat(500)}`],
  ['Line 2: the count “2.5”', csv.replace('3', '2.5')],
])('says of a deck: %s', (cause, file) => {
  expect(read(file)).toMatchObject({
    kind: 'deck',
    problems: expect.arrayContaining([expect.stringContaining(cause)]),
  });
});

it('tells an army from a deck, though a card has a unit’s name', () => {
  const armies = [...catalogue.armies.values()].map((army) => writeArmyText(army, catalogue));

  for (const army of ['3x Zaku II', '40 Zaku II', '3x Zaku II: Heat hawk\n2 Domm', ...armies])
    expect(read(army).kind, army).toBe('army');
  expect(read('3x Zaku II\n2x Auk').kind).toBe('deck');
  expect(dropped(['3x Zaku II', carddata])[0].kind).toBe('deck');
});

it('carries a deck and a list through a hangar’s file, with their scans', () => {
  const picture = Uint8Array.of(1, 2, 3);
  const scan = createHash('sha256').update(picture).digest('hex');
  const files = [deck, list].map((file) => ({ ...file, cards: file.cards.map((card) => ({ ...card, scan })) }));
  const assets = new Map([[scan, picture]]);

  expect(dropped([writeBundle({ format: 'sortie/hangar', version: 1, files }, assets)])).toMatchObject([
    { kind: 'hangar', files, assets, problems: [], warnings: [] },
  ]);
});

it('never throws on a damaged file, and gives only what its schemas accept', () => {
  const scraps = [
    '',
    '\n',
    '\t',
    '"',
    ',',
    ';',
    '0',
    '999',
    ' x',
    '[',
    '<',
    '&',
    '#',
    'Deck:',
    '-1',
    '\0',
    'é'.repeat(70),
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(30), fc.constantFrom(...scraps)), { maxLength: 12 });
  const samples = fc.constantFrom(plain, csv, dek(flock), carddata, JSON.stringify(deck));
  const property = fc.property(samples, edits, (sample, changes) => {
    const damaged = changes.reduce((text, [place, length, scrap]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + scrap + text.slice(at + length);
    }, sample);
    const { files, problems } = read(damaged);
    expect(files.length + problems.length).toBeGreaterThan(0);
    for (const file of files) (file.format === 'sortie/deck' ? deckSchema : cardsSchema).parse(file);
  });

  fc.assert(property, { seed: 8, numRuns: 200 });
});
