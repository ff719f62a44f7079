import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startMatch } from '#shared/engine/match';
import { diceOf } from '#shared/engine/record';
import { replayOf } from '#shared/engine/replay';
import { checkAnyMatch } from '#shared/formats/any-match';
import { writeMatch } from '#shared/formats/write-match';
import { gundamWar } from '#shared/gundam-war/game';
import { warBehind } from '#shared/gundam-war/review/resume';
import { WAR_STARTS } from '#shared/gundam-war/review/starts';
import { random } from '../../../server/bots/gundam-war/random';
import { seededRandom } from '../../../server/bots/luck';
import { TestMatch } from '../../support/match';
import { anyWarTerms } from '../../support/random-war-cards';

const NO_STOCK = new Map();

/** A random game's file, and the state at each of its steps. */
function played(terms, seed) {
  const table = new TestMatch(gundamWar, startMatch(gundamWar, terms, seed));
  const [states, luck] = [[table.match.state], seededRandom(seed)];
  while (table.waitingOn !== null) {
    table.decide(random(gundamWar.view(table.match.state, table.waitingOn), luck));
    states.push(table.match.state);
  }
  const seats = terms.decks.map(({ name }) => ({ side: name, name: null }));
  const record = {
    game: 'gundam-war',
    title: 'A war',
    seats,
    dice: diceOf(gundamWar, table.match),
    steps: table.steps,
  };
  return { file: JSON.parse(writeMatch(record)), states };
}

/** As a table stores them, and legal: every G is basic, and no card is limited to one in a deck. */
const stored = (terms) =>
  JSON.parse(JSON.stringify(terms).replaceAll('restrict-deck', 'restrict-one'), (_, value) =>
    value?.type === 'g' ? { ...value, basic: true } : value,
  );

const games = fc.sample(anyWarTerms, { numRuns: 2, seed: 1 }).map((terms, n) => played(stored(terms), `game ${n}`));
const [{ file }] = games;

describe('a match file of Gundam War', () => {
  it('is sound after any game, and shows each step with nothing hidden', () => {
    for (const game of games) {
      const record = checkAnyMatch(game.file);
      expect(record.refused).toBeUndefined();
      expect(replayOf(record).moments.at(-9).view).toEqual(gundamWar.openView(game.states.at(-9)));
    }
  });

  const zones = (view) => view.sides[0].zones;

  it.each([
    ['wrong side', (view) => view.sides[1].zones.hand.push(zones(view).hand.pop())],
    ['is not there', (view) => zones(view).disposition.push({ ...zones(view).hand.pop(), setOn: 9999 })],
    ['sides[0].zones.hangar', (view) => delete zones(view).hangar],
    ['power', (view) => view.power.pop()],
  ])('is refused, saying "%s"', (cause, damage) => {
    const damaged = structuredClone({ ...file, steps: file.steps.slice(0, 1) });
    damage(damaged.steps[0].patch[0].value);
    expect(checkAnyMatch(damaged).refused).toMatch(/^Step 0 of the match is damaged/);
    expect(checkAnyMatch(damaged).refused).toContain(cause);
  });
});

describe('a position from such a file', () => {
  const quiet = games.flatMap(({ states }) => states.map(gundamWar.openView)).filter(WAR_STARTS.at);

  it('gives back the game that it shows, wherever nothing is under way', () => {
    const essence = (view) => ({ ...view, sides: view.sides.map((side) => ({ ...side, passing: null })) });
    expect(quiet.length).toBeGreaterThan(10);
    for (const view of quiet.filter((_, n) => n % 4 === 0)) {
      const war = warBehind(view, NO_STOCK);
      expect(war.refused).toBeUndefined();
      expect(essence(gundamWar.openView(war.state))).toEqual(essence(view));
    }
  });

  it.each([
    ['nothing under way', (view) => (view.prompt.kind = 'cut-in')],
    ['this has 49', (view) => view.sides[0].zones.nation.pop()],
    ['already been won', ({ sides: [{ zones }] }) => zones.lost.push(...zones.nation.splice(0))],
  ])('is refused, saying "%s"', (cause, damage) => {
    const view = structuredClone(quiet[0]);
    damage(view);
    expect(warBehind(view, NO_STOCK).refused).toContain(cause);
  });
});
