import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { abilitySchema, CARD_TYPES, msWarCardSchema } from '#shared/formats/ms-war-card';
import { patched } from '#shared/formats/patched';
import { find, NO_QUERY, valuesIn } from '../../client/hangar/cards/browser/finding';
import { cellAfter, cellsInView } from '../../client/hangar/cards/browser/layout';
import { withCards, withOneFewer, withOneMore, withOneSwapped } from '../../client/hangar/cards/deck/editing';
import { poolOf } from '../../client/hangar/cards/deck/pool';
import { curveOf, shuffled } from '../../client/hangar/cards/deck/tallies';
import { editsBetween, following, newerIn } from '../../client/hangar/cards/following';
import { freshNumber } from '../../client/hangar/cards/list/numbering';
import { FACETS, wordsOf } from '../../client/hangar/cards/ms-war/facets';
import * as forms from '../../client/hangar/cards/ms-war/vocabulary';
import { allot, gather } from '../../client/hangar/cards/scans/gathering';

const card = (number, more = {}) =>
  msWarCardSchema.parse({ number, name: number, type: 'ms', corps: 'A', cost: 1, ...more });
const list = (cards, name = 'Mine') => ({ format: 'sortie/cards', version: 1, game: 'ms-war', name, cards });
const EMPTY = { format: 'sortie/deck', version: 1, game: 'ms-war', name: 'Deck', lines: [] };
const deckOf = (...cards) => cards.reduce((deck, each) => withOneMore(deck, each, false), EMPTY);

describe('finding cards', () => {
  const draws = { when: 'played', effects: [{ do: 'draw', player: 'you', count: 2 }] };
  const mine = [
    card('MS-001', { name: 'Héron', cost: 10 }),
    card('EV-001', { type: 'event', cost: 2, abilities: [draws] }),
  ];
  const stock = new Map([['S-1', card('S-1', { keywords: ['sea'], manual: true })]]);
  const offers = poolOf(
    stock,
    [list(mine), list([card('MS-001', { name: 'Older' }), card('S-1')])],
    [card('X-1'), mine[1]],
  );
  const found = (query, kept) =>
    find(offers, { ...NO_QUERY, ...query }, { facets: FACETS, wordsOf, costOf: ({ cost }) => cost }, kept).map(
      (place) => offers[place].card.name,
    );

  it.each([
    [{}, ['X-1', 'Héron', 'EV-001', 'S-1']],
    [{ text: 'HERON' }, ['Héron']],
    [{ text: 'ms001' }, ['Héron']],
    [{ text: 'cards draw' }, ['EV-001']],
    [{ picks: { Keyword: 'Sea', Played: 'Manual' } }, ['S-1']],
    [{ picks: { Keyword: 'Sea', Played: 'Automatic' } }, []],
    [{ source: 'Mine (2)' }, ['Older']],
    [{ order: 'cost' }, ['X-1', 'S-1', 'EV-001', 'Héron']],
  ])('answers %j', (query, names) => expect(found(query)).toEqual(names));

  it('keeps the card that is being edited', () => expect(found({ text: 'draw' }, 0)).toEqual(['X-1', 'EV-001']));

  it('offers costs in numeric order', () => {
    expect(
      valuesIn(
        offers,
        FACETS.find(({ label }) => label === 'Cost'),
      ),
    ).toEqual(['1', '2', '10']);
  });

  it('renders a few rows of thousands, and moves within them by key', () => {
    const layout = { columns: 2, cellWidth: 200, rowHeight: 300 };
    expect(cellsInView(layout, 6000, 3000, 500)).toEqual([18, 19, 20, 21, 22, 23, 24, 25]);
    expect(cellsInView(layout, 3, 3000, 500)).toEqual([]);
    const keys = ['ArrowDown', 'ArrowUp', 'PageDown', 'End', 'a'];
    expect(keys.map((key) => cellAfter(key, 1, 6000, layout, 600))).toEqual([3, 0, 5, 5999, undefined]);
  });
});

describe('a deck', () => {
  const [a, b] = [card('A-1'), card('B-1', { cost: 9 })];

  it('embeds a custom card from its first copy to its last, and never a stock one', () => {
    const deck = withOneMore(withOneMore(deckOf(a), { ...a, cost: 5 }, false), b, true);
    expect([deck.lines.map(({ count }) => count), deck.cards]).toEqual([[2, 1], [a]]);
    expect(withOneFewer(deck, 'A-1').cards).toEqual([a]);
    expect(['A-1', 'A-1', 'B-1', 'B-1'].reduce((left, number) => withOneFewer(left, number), deck)).toStrictEqual(
      EMPTY,
    );
  });

  it('follows an edit and a new number, but not a deletion or another card of that number', () => {
    const after = (deck, cards) => following(deck, editsBetween(list([a, b]), list(cards)));
    const [dearer, renumbered, theirs] = [{ ...a, cost: 2 }, { ...a, number: 'A-2' }, deckOf({ ...a, cost: 7 })];
    expect(after(deckOf(structuredClone(a), b), [dearer, b])).toEqual(deckOf(dearer, b));
    expect(after(deckOf(a), [renumbered, b])).toEqual(deckOf(renumbered));
    expect(after(deckOf(a), [b])).toEqual(deckOf(a));
    expect(after(theirs, [dearer, b])).toBe(theirs);
    expect(after(deckOf(a, card('A-2')), [renumbered, b])).toEqual(deckOf(a, card('A-2')));
  });

  it('can take the lists’ version of a card that it holds otherwise, or only names', () => {
    const deck = { ...deckOf(a, b), cards: [{ ...a, cost: 7 }] };
    const newer = (each) => newerIn([list([a, b])], each, new Map());
    expect(withCards(deck, newer(deck))).toEqual(deckOf(a, b));
    expect(newer(deckOf(a, b, card('C-1')))).toEqual([]);
  });

  it('has a curve, and deals every copy once', () => {
    const lines = [
      { card: a, count: 2 },
      { card: b, count: 1 },
    ];
    const keys = [0.1, 0.9, 0.5];
    expect(curveOf(lines)).toEqual([0, 2, 0, 0, 0, 0, 0, 1]);
    expect(shuffled(lines, () => keys.shift())).toEqual([a, b, a]);
  });
});

describe('the card editor', () => {
  it('keeps an ability valid through any changes of kind, with a target just when it needs one', () => {
    const oneOf = (names) => fc.constantFrom(...Object.keys(names));
    const step = fc.tuple(
      oneOf(forms.MOMENT_NAMES),
      oneOf(forms.EFFECT_NAMES),
      fc.constantFrom('self', 'target', 'each'),
    );
    fc.assert(
      fc.property(fc.array(step, { minLength: 5 }), (steps) => {
        let ability;
        for (const [when, kind, subject] of steps) {
          ability = forms.abilityOfKind(when, ability);
          if (ability.effects)
            ability = forms.withEffects(ability, [forms.effectOfKind(kind, ability.effects[0], subject)]);
          expect(abilitySchema.parse(ability)).toStrictEqual(ability);
          expect('target' in ability).toBe(ability.effects?.[0].on === 'target');
        }
      }),
    );
  });

  it.each(CARD_TYPES)('leaves a card of type %s only its own fields', (type) => {
    const suit = card('A-1', { clash: 4, model: 'RX' });
    const changed = patched(suit, forms.changesForType(suit, type));
    expect(changed).toStrictEqual(type === 'ms' ? suit : card('A-1', { type }));
  });

  it('numbers a new card apart', () => expect(freshNumber(new Set(['NEW-001', 'NEW-003']))).toBe('NEW-002'));
});

it('gathers scans from files and zips, and says what it leaves out', async () => {
  const zip = zipSync({
    'set/A-1.JPG': strToU8('front'),
    '__MACOSX/set/._A-1.JPG': strToU8('x'),
    'read.me': strToU8('x'),
  });
  const files = [new File([zip], 'all.zip'), new File(['x'], 'cut.zip'), new File(['x'], 'box.png')];
  const { pictures, problems } = await gather(files);
  expect(problems).toEqual(['cut.zip is cut off or damaged.', 'read.me is not a JPEG, PNG or WebP.']);
  const { allotted, unmatched } = allot(pictures, new Map([['set/A-1.JPG', 'A-1']]));
  expect(await allotted.get('A-1').read().text()).toBe('front');
  expect(unmatched).toEqual([expect.stringContaining('box.png matches no card')]);
});

it('keeps a custom card while a copy is in the sideboard, and renumbers it there too', () => {
  const [was, now] = [card('A'), card('B')];
  const benched = withOneSwapped(deckOf(was), 'A', 'lines');

  expect(benched).toMatchObject({ lines: [], sideboard: [{ card: 'A', count: 1 }], cards: [was] });
  expect(following(benched, [{ was, now }])).toMatchObject({ sideboard: [{ card: 'B', count: 1 }], cards: [now] });
  expect(withOneSwapped(benched, 'A', 'sideboard')).toEqual(deckOf(was));
  expect(withOneFewer(benched, 'A', 'sideboard')).toEqual(EMPTY);
});
