import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startMatch } from '#shared/engine/match';
import { diceOf } from '#shared/engine/record';
import { replayOf } from '#shared/engine/replay';
import { checkAnyMatch } from '#shared/formats/any-match';
import { writeMatch } from '#shared/formats/write-match';
import { msWar } from '#shared/ms-war/game';
import { duelBehind } from '#shared/ms-war/review/resume';
import { DUEL_STARTS } from '#shared/ms-war/review/starts';
import { seededRandom } from '../../../server/bots/luck';
import { random } from '../../../server/bots/ms-war/random';
import { TestMatch } from '../../support/match';
import { anyDuelTerms } from '../../support/random-cards';

const NO_STOCK = new Map();

/** A random game's file, and the state at each of its steps. */
function played(terms, seed) {
  const table = new TestMatch(msWar, startMatch(msWar, terms, seed));
  const [states, luck] = [[table.match.state], seededRandom(seed)];
  while (table.waitingOn !== null) {
    table.decide(random(msWar.view(table.match.state, table.waitingOn), luck));
    states.push(table.match.state);
  }
  const seats = terms.decks.map(({ name }) => ({ side: name, name: null }));
  const record = { game: 'ms-war', title: 'A duel', seats, dice: diceOf(msWar, table.match), steps: table.steps };
  return { file: JSON.parse(writeMatch(record)), states };
}

const games = fc.sample(anyDuelTerms, { numRuns: 8, seed: 1 }).map((terms, n) => played(terms, `game ${n}`));
const [{ file }] = games;

describe('a match file of M.S. War', () => {
  it('is sound after any game, and shows each step with nothing hidden', () => {
    for (const game of games) {
      const record = checkAnyMatch(game.file);
      expect(record.refused).toBeUndefined();
      expect(replayOf(record).moments.at(-9).view).toEqual(msWar.openView(game.states.at(-9)));
    }
  });

  const hand = (view) => view.sides[0].zones.hand;
  const face = (view) => Object.values(view.sides[0].cards)[0];

  it.each([
    ['is not in its side’s list', (view) => (hand(view)[0].card = 'Stranger')],
    ['has no face', (view) => (hand(view)[0].card = null)],
    ['the same id', (view) => (hand(view)[0].id = hand(view)[1].id)],
    ['wrong side', (view) => view.sides[1].zones.hand.push(hand(view).pop())],
    ['is not there', (view) => (hand(view)[0].under = hand(view)[0].id)],
    ['sides[0].zones.dock', (view) => delete view.sides[0].zones.dock],
    ['not written out in full', (view) => delete face(view).abilities],
    ['under another number', (view) => (face(view).number = 'Other')],
    ['cost', (view) => (face(view).cost = -1)],
    ['events[0].seat', (_, events) => (events[0].seat = 2)],
    ['not in the match', (_, events) => events[0].cards.push({ id: 1, seat: 0, card: 'Stranger' })],
  ])('is refused, saying "%s"', (cause, damage) => {
    const damaged = structuredClone({ ...file, steps: file.steps.slice(0, 1) });
    damage(damaged.steps[0].patch[0].value, damaged.steps[0].events);
    expect(checkAnyMatch(damaged).refused).toMatch(/^Step 0 of the match is damaged/);
    expect(checkAnyMatch(damaged).refused).toContain(cause);
  });
});

describe('a position from such a file', () => {
  it('gives back the state that it shows, wherever nothing is under way', () => {
    const essence = ({ sides, stack, turn, seat, phase, attacked }) => ({
      ...{ stack, turn, seat, phase, attacked },
      sides: sides.map((side) => ({ ...side, passing: null })),
    });
    const quiet = games.flatMap(({ states }) => states).filter((state) => DUEL_STARTS.at(msWar.openView(state)));
    expect(quiet.length).toBeGreaterThan(50);
    for (const state of quiet.filter((_, n) => n % 4 === 0)) {
      const duel = duelBehind(msWar.openView(state), NO_STOCK);
      expect(duel.refused).toBeUndefined();
      expect(essence(duel.state)).toEqual(essence(state));
    }
  });

  const position = () => structuredClone(games[0].states.map(msWar.openView).find(DUEL_STARTS.at));
  const shift = ({ zones }, from, to) => zones[to].push(...zones[from].splice(0));

  it.each([
    ['finished match', (view) => (view.viewer = null)],
    ['nothing under way', (view) => (view.prompt.kind = 'priority')],
    ['this has 49', (view) => view.sides[0].zones.supply.pop()],
    ['already been won', (view) => shift(view.sides[0], 'supply', 'hand')],
    ['cannot lie where it does', (view) => shift(view.sides[0], 'hand', 'battlefield')],
  ])('is refused, saying "%s"', (cause, damage) => {
    const view = position();
    damage(view);
    expect(duelBehind(view, NO_STOCK).refused).toContain(cause);
  });

  it('cannot bring its own card under the number of a stock one', () => {
    const view = position();
    const { custom: _custom, ...card } = Object.values(view.sides[0].cards)[0];
    const stock = new Map([[card.number, { ...card, name: 'The real one' }]]);
    expect(duelBehind(view, stock).state.sides[0].cards[card.number]).toMatchObject({
      name: 'The real one',
      custom: false,
    });
  });
});
