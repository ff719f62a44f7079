import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { msWarCardSchema } from '#shared/formats/ms-war-card';
import { agreeDuel, checkDeck } from '#shared/ms-war/deck';
import { paragraphsOf } from '#shared/ms-war/text/card-text';
import { card, CardTable, duel, event, ms, pilot, place, them, you } from '../../support/card-table';

const SINGLES = range(50).map((index) => ms(`Suit ${index}`, 1, { corps: `Corps ${index % 3}` }));

/** These lines, made up to `size` with single cards. */
function deckOf(lines = [], size = 50) {
  const rest = SINGLES.slice(0, size - lines.reduce((total, [, count]) => total + count, 0)).map((each) => [each, 1]);
  const all = [...lines, ...rest];
  return {
    name: 'Deck',
    lines: all.map(([{ number }, count]) => ({ card: number, count })),
    cards: all.map(([each]) => each),
  };
}
const problems = (...given) => checkDeck(deckOf(...given), new Map()).problems;
const dealt = (...faces) => Object.assign(new CardTable(), { faces }).setUp(agreeDuel([deckOf(), deckOf()], new Map()));

describe('a deck', () => {
  it('mswar.deck-size: has exactly 50 cards', () => {
    expect(problems([], 49)).toEqual(['A deck has exactly 50 cards; this has 49. Add 1.']);
    expect(problems([[ms('Leo', 1), 2]], 51)).toEqual(['A deck has exactly 50 cards; this has 51. Take out 1.']);
  });

  it('mswar.deck-copies: has at most 3 of a number, whatever their names', () => {
    const leo = (number) => ms('Leo', 1, { number });

    expect(
      problems([
        [leo('MS-018'), 3],
        [leo('MS-019'), 3],
      ]),
    ).toEqual([]);
    expect(
      problems([
        [leo('MS-018'), 2],
        [leo('MS-018'), 2],
      ]),
    ).toEqual(['Leo (MS-018) has 4 copies; the limit is 3.']);
  });

  it.each(['MS-050', 'MS-067', 'MS-068', 'MS-069', 'MS-070', 'MS-071'])(
    'mswar.deck-limit-one: has one %s',
    (number) => {
      expect([1, 2].map((count) => problems([[ms('Rare', 5, { number }), count]]).length)).toEqual([0, 1]);
    },
  );

  it('mswar.deck-corps: may mix corps, and any Material pays for any of them', () => {
    expect(problems()).toEqual([]);
    const table = duel({ hand: [ms('Leo', 1, { corps: 'Other', cost: 1 })], materials: 1 }, {}, 'strategic');
    expect(table.play('Leo').names(0, 'dock')).toEqual(['Leo']);
  });

  it('cannot bring its own card under the number of one that comes with Sortie', () => {
    const { lines } = checkDeck(deckOf([[ms('Leo', 9), 1]]), new Map([['Leo', ms('Leo', 2)]]));

    expect(lines[0]).toMatchObject({ card: { clash: 2 }, custom: false });
  });

  it('mswar.no-missions: has no Mission Objective', () => {
    expect(msWarCardSchema.safeParse({ ...ms('Aim', 1), type: 'mission' }).success).toBe(false);
  });
});

describe('a card', () => {
  it('mswar.card-types: each of the four goes to its own place', () => {
    const hand = [ms('Leo', 1), pilot('Ace'), place('Port'), card('event', 'Lull')];
    const table = duel({ hand }, {}, 'strategic').play('Leo').play('Ace').play('Port').play('Lull');

    expect(['dock', 'battlefield', 'front'].map((zone) => table.names(0, zone))).toEqual([
      ['Leo', 'Ace'],
      ['Port'],
      ['Lull'],
    ]);
  });

  it('mswar.card-ms: an M.S. fights with its Clash Points and its ability, and not its weapon', () => {
    const abilities = [{ when: 'attacks', effects: [you('draw')] }];
    const table = duel({ dock: [ms('Leo', 2, { weapon: 'Great gun', model: 'X-1', abilities })] })
      .attack('Leo')
      .pass(2);

    expect([table.count(1, 'supply'), table.count(0, 'hand')]).toEqual([18, 1]);
  });

  it('mswar.card-pilot: a Pilot’s ability works only for the M.S. that it flies', () => {
    const ace = pilot('Ace', [{ when: 'always', on: { side: 'own' }, clash: 2 }]);
    const table = duel({ dock: [ms('Leo', 2), ace] }, {}, 'strategic');

    expect([table.clash('Leo'), table.crew('Ace', 'Leo').clash('Leo')]).toEqual([2, 4]);
  });

  it('mswar.card-event: an Event costs its price and has its effect', () => {
    const table = duel({ hand: [event('Raid', [them('lose-supply', 2)], { cost: 2 })], materials: 3 });

    expect([table.play('Raid').pass(2).count(1, 'supply'), table.ready(0)]).toEqual([18, 1]);
  });

  it('mswar.card-battlefield: a Battlefield’s face gives its Requirements, Effect and Battle Scars', () => {
    const port = place(
      'Port',
      [
        { when: 'always', on: { type: 'ms', keyword: 'sea' }, clash: 1 },
        { when: 'destroyed', effects: [you('discard')] },
      ],
      { requires: { cards: { side: 'own', type: 'ms' }, atLeast: 1 } },
    );
    const table = duel({ hand: [port], dock: [ms('Crab', 1, { keywords: ['sea'] })] }, {}, 'strategic').play('Port');

    expect(table.clash('Crab')).toBe(2);
    expect(paragraphsOf(table.view(1).sides[0].cards.Port)).toEqual([
      { heading: 'Requirements', text: 'You have an M.S. in play.' },
      { heading: null, text: 'Each Sea M.S. has +1 Clash.' },
      { heading: 'Battle Scars', text: 'Discard 1 card.' },
    ]);
  });
});

describe('set-up', () => {
  it('mswar.setup-shuffle, mswar.setup-hand: each deck is shuffled, and 7 are drawn from it', () => {
    const table = dealt();

    for (const seat of [0, 1]) {
      expect(table.names(seat, 'hand')).toEqual(range(7).map((index) => `Suit ${index}`));
      expect(table.count(seat, 'supply')).toBe(43);
    }
  });

  it('mswar.mulligan: the cards picked are shuffled back and replaced, once', () => {
    const table = dealt(6, 1).pick('Suit 0', 'Suit 1');

    expect(table.names(0, 'hand').slice(4)).toEqual(['Suit 6', 'Suit 49', 'Suit 48']);
    expect([table.count(0, 'supply'), table.asked, table.pick().asked]).toEqual([43, 'mulligan 1', 'first-player 0']);
  });

  it('mswar.setup-first-player: a tie is rolled again, and the winner may go second', () => {
    const table = dealt(3, 3, 2, 5).pick().pick();

    expect([table.asked, table.choose('second').asked]).toEqual(['first-player 1', 'material-down 0']);
  });

  it('mswar.players: two players take turns', () => {
    const table = dealt(6, 1).pick().pick().choose('first');
    const turns = range(4).map(() => table.until('material-down').choose('no').state.seat);

    expect(turns).toEqual([0, 1, 0, 1]);
    expect(agreeDuel([deckOf(), deckOf(), deckOf()], new Map()).refused).toContain('2 players');
  });

  it('mswar.prelim-first-no-draw: only the starting player misses a draw', () => {
    const table = dealt(6, 1).pick().pick().choose('first');

    expect([table.count(0, 'hand'), table.until('material-down', 1).count(1, 'hand')]).toEqual([7, 8]);
  });

  it('mswar.attack-first-turn: there is no Attack Phase, unless an effect has put an M.S. on the Dock', () => {
    const opened = (dock) => {
      const table = duel({}, { dock }, 'strategic');
      table.state.turn = 1;
      return table.until('material-up', 1).pick().pass(2).asked;
    };

    expect([opened([]), opened([ms('Leo', 1)])]).toEqual(['strategy 1', 'attack 1']);
  });
});
