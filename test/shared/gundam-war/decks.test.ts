import { describe, expect, it } from 'vitest';
import { agreeWar, checkDeck } from '#shared/gundam-war/deck';
import { card, g, SCOUT, unit, WarTable } from '../../support/war-table';

const lines = (...pairs) => pairs.map(([each, count]) => ({ card: each.number, count }));

/** A deck of these cards, filled up to 50 with basic G. */
function deckOf(pairs, spare = []) {
  const all = [...pairs, [g(), 50 - pairs.reduce((total, [, count]) => total + count, 0)]];
  return {
    name: 'Deck',
    lines: lines(...all),
    sideboard: lines(...spare),
    cards: [...all, ...spare].map(([each]) => each),
  };
}
const problemsOf = (deck) => checkDeck(deck, new Map()).problems.join(' ');
const lancer = (number, model = 'L-1', keywords = []) => unit('Lancer', [1, 1, 1], keywords, { number, model });
const termsOf = (deck, more = {}) => ({ ...agreeWar([deck, deck], new Map()), ...more });
const dealt = (deck, faces = [6, 1]) => Object.assign(new WarTable(), { faces }).setUp(termsOf(deck));

/** A shuffle reverses the cards, so these are never drawn with the G. */
const NO_G = {
  name: 'Deck',
  lines: Array.from({ length: 50 }, (_, n) => ({
    card: { ...SCOUT, number: `S${n}`, name: `S${n}` },
    count: 1,
    custom: true,
  })),
};
const withoutG = () => Object.assign(new WarTable(), { faces: [6, 1] }).setUp({ decks: [NO_G, NO_G] });
const options = (table) => table.prompt.moves.map((move) => move.command.option);

describe('a deck', () => {
  it('gwar.players: a game takes two', () => {
    expect(agreeWar(Array(3).fill(deckOf([])), new Map())).toEqual({ refused: 'Gundam War is for 2 players.' });
    expect(dealt(deckOf([])).state.sides).toHaveLength(2);
  });

  it('gwar.deck-size: has exactly 50 cards', () => {
    const sized = (count) => problemsOf({ ...deckOf([]), lines: lines([g(), count]) });

    expect([sized(49), sized(51)]).toEqual([expect.stringMatching(/Add 1/), expect.stringMatching(/Take out 1/)]);
  });

  it('gwar.deck-copies: has at most 3 of a name, whatever their numbers', () => {
    expect(
      problemsOf(
        deckOf([
          [lancer('A'), 2],
          [lancer('B'), 1],
        ]),
      ),
    ).toBe('');
    expect(
      problemsOf(
        deckOf([
          [lancer('A'), 2],
          [lancer('B'), 2],
        ]),
      ),
    ).toMatch(/Lancer has 4 copies/);
  });

  it('gwar.deck-name-model: counts Units of different model numbers apart', () => {
    expect(
      problemsOf(
        deckOf([
          [lancer('A'), 3],
          [lancer('B', 'L-2'), 3],
        ]),
      ),
    ).toBe('');
  });

  it('gwar.deck-basic-g: may be all basic G', () => {
    expect(problemsOf(deckOf([]))).toBe('');
  });

  it('gwar.deck-special-g: has at most 6 special G, of any names, and Variable cards are not among them', () => {
    const [mine, port] = [card('g', 'Mine'), card('g', 'Port')];

    expect(
      problemsOf(
        deckOf([
          [mine, 6],
          [lancer('A', 'L-1', [['variable', 1]]), 3],
        ]),
      ),
    ).toBe('');
    expect(
      problemsOf(
        deckOf([
          [mine, 4],
          [port, 3],
        ]),
      ),
    ).toMatch(/at most 6 special G; this has 7/);
  });

  it('gwar.deck-colours, gwar.card-colours: may mix all seven colours, and there is no eighth', () => {
    const others = ['green', 'black', 'red', 'brown', 'white', 'purple'];

    expect(problemsOf(deckOf(others.map((colour) => [g(colour), 5])))).toBe('');
    expect(() => g('yellow')).toThrow(/colour/);
  });

  it('gwar.deck-sideboard: may have 10 cards beside it, which count towards a name and stay out of the game', () => {
    const deck = deckOf([], [[g('red'), 10]]);

    expect(problemsOf(deck)).toBe('');
    expect(dealt(deck).all('red G')).toEqual([]);
    expect(problemsOf(deckOf([], [[g('red'), 11]]))).toMatch(/sideboard has at most 10/);
    expect(problemsOf(deckOf([[lancer('A'), 3]], [[lancer('A'), 1]]))).toMatch(/4 copies/);
  });

  it('gwar.kw-restrict-deck: a card with Restrict to 1/Deck has no namesake, whatever the model number', () => {
    const only = lancer('A', 'L-1', ['restrict-deck']);

    expect(problemsOf(deckOf([[only, 1]]))).toBe('');
    expect(problemsOf(deckOf([[only, 2]]))).toMatch(/only card of its name/);
    expect(
      problemsOf(
        deckOf([
          [only, 1],
          [lancer('B', 'L-2'), 1],
        ]),
      ),
    ).toMatch(/only card of its name/);
  });
});

describe('setting up', () => {
  it('gwar.setup-shuffle: each deck is shuffled and becomes the Nation', () => {
    const table = dealt(deckOf([[lancer('A'), 3]]));

    expect([0, 1].map((seat) => table.names(seat, 'hand').slice(0, 4))).toEqual(
      Array(2).fill(['Lancer', 'Lancer', 'Lancer', 'blue G']),
    );
    expect(table.count(0, 'nation')).toBe(44);
  });

  it('gwar.setup-first-player: the winner of the roll starts, with no choice, and a tie is rolled again', () => {
    const table = dealt(deckOf([]), [3, 3, 2, 5]);

    expect(table.asked).toBe('mulligan 1');
    expect(table.choose('keep').choose('keep').moment).toBe('1 reroll after');
  });

  it('gwar.setup-rematch: the last loser chooses who starts', () => {
    const table = new WarTable().setUp(termsOf(deckOf([]), { chooser: 1 }));

    expect(table.asked).toBe('first-player 1');
    expect(table.choose('second').state.seat).toBe(0);
  });

  it('gwar.setup-hand: each draws 6, once the first player is known', () => {
    const table = new WarTable().setUp(termsOf(deckOf([]), { chooser: 0 }));

    expect(table.count(0, 'hand')).toBe(0);
    expect([table.choose('first').count(0, 'hand'), table.count(1, 'hand')]).toEqual([6, 6]);
  });

  it('gwar.mulligan-no-g: a hand with no G may be shown and drawn again, once', () => {
    const table = withoutG().choose('no-g');

    expect(table.events.find(({ type }) => type === 'revealed').text).toMatch(/S0, S1, S2, S3, S4 and S5/);
    expect(table.names(0, 'hand')).toEqual(['S49', 'S48', 'S47', 'S46', 'S45', 'S44']);
    expect(options(table)).toEqual(['keep', 'mulligan']);
    expect(options(dealt(deckOf([])))).toEqual(['keep', 'mulligan']);
  });

  it('gwar.mulligan-normal: a hand may be shuffled back unseen, for one card fewer', () => {
    const table = withoutG().choose('mulligan');

    expect([table.count(0, 'hand'), table.count(0, 'nation')]).toEqual([5, 45]);
    expect(table.view(1).sides[0].cards).toEqual({});
  });

  it('gwar.mulligan-order: the no-G redraw cannot follow a normal mulligan', () => {
    const table = withoutG().choose('mulligan');

    expect(() => table.choose('no-g')).toThrow(/does not answer/);
    expect(options(table.choose('keep'))).toEqual(['keep', 'no-g', 'mulligan']);
  });

  it('gwar.t-mulligan: every mulligan gives hands of 6, 5, 4 and 3, and no more', () => {
    const table = withoutG();

    expect(['no-g', 'mulligan', 'mulligan', 'mulligan'].map((option) => table.choose(option).count(0, 'hand'))).toEqual(
      [6, 5, 4, 3],
    );
    expect(() => table.choose('mulligan')).toThrow(/does not answer/);
  });

  it('gwar.phase-draw-first: only the starting player skips a draw', () => {
    const table = dealt(deckOf([])).until('disposition');

    expect(table.count(0, 'hand')).toBe(6);
    expect(table.until('disposition', 1).count(1, 'hand')).toBe(7);
  });
});
