import { describe, expect, it } from 'vitest';
import { diceStream } from '#shared/engine/dice';
import { distance, encloses, within } from '#shared/geometry/measure';
import { skirmish } from '#shared/skirmish/game';
import { baseRadius } from '#shared/skirmish/scale';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { fielded } from '#shared/skirmish/units';
import { playBotGame } from '../../../server/bots/bot-game';
import { catalogue } from '../../../server/content';
import { games } from '../../../server/games';
import { accepted } from '../../support/battle';

const SCENARIOS = ['perevalka', 'river-crossing', 'supply-depot'];
const GAME_TYPES = ['deathmatch', 'skirmish', 'objective', 'territory'];
const MOST_DECISIONS = 10_000;

const hosted = games.get('skirmish');

/** The same rules, but with all that changes saved as JSON and read back before every command. */
const reloading = {
  ...skirmish,
  advance: ({ terms, ...changing }, command, table) =>
    skirmish.advance({ terms, ...JSON.parse(JSON.stringify(changing)) }, command, table),
};

function stepsOf({ scenario, gameType, bots, asksEverything = false }, game = skirmish) {
  const setup = accepted(agreeTerms({ ...catalogue.scenarios.get(scenario), gameType }, catalogue));
  const seated = bots.map((name) => hosted.bots.get(name));
  const seed = `${scenario} ${gameType} ${bots}`;
  const botGame = { ...hosted, game, setup, bots: seated, seed, asksEverything: () => asksEverything };
  const steps = [];
  for (const step of playBotGame(botGame)) if (steps.push(step) > MOST_DECISIONS) break;
  return steps;
}

function misplaced(battle) {
  const { width, depth } = battle.terms.field;
  const [radius, units] = [baseRadius(battle.terms), fielded(battle)];
  return units.filter(
    ({ id, pose }) =>
      !encloses({ from: { x: 0, z: 0 }, to: { x: width, z: depth } }, pose, radius) ||
      units.some((other) => other.id !== id && !within(radius * 2, distance(pose, other.pose))),
  );
}

/** Whether JSON would give a value back exactly. It is much quicker to ask than to compare a copy. */
function isPlainJson(value) {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (value === null || typeof value !== 'object')
    return value === null || ['string', 'boolean'].includes(typeof value);
  return (Array.isArray(value) || value.constructor === Object) && Object.values(value).every(isPlainJson);
}

function expectSoundGame(steps) {
  const { state, seed, dicePosition } = steps.at(-1).match;
  expect(state.result, 'the game ends').not.toBeNull();
  expect(steps.flatMap(({ refused }) => refused ?? [])).toEqual([]);
  expect(steps.flatMap(({ match }) => misplaced(match.state))).toEqual([]);
  for (const { match } of steps.filter((step) => !isPlainJson(step.match.state))) {
    expect(JSON.parse(JSON.stringify(match.state))).toStrictEqual(match.state);
  }
  const faces = steps.flatMap(({ events }) => events).flatMap((event) => event.faces ?? []);
  expect(faces).toEqual(diceStream(seed).roll(dicePosition));
}

const everyTable = SCENARIOS.flatMap((scenario, row) =>
  GAME_TYPES.map((gameType, column) => ({ scenario, gameType, asksEverything: (row + column) % 2 === 0 })),
);

describe('whole games', () => {
  it.each(everyTable)('random plays $scenario as $gameType soundly', (table) => {
    expectSoundGame(stepsOf({ ...table, bots: ['random', 'random'] }));
  });

  it.each(GAME_TYPES)('greedy beats random at %s', (gameType) => {
    const steps = stepsOf({ scenario: 'supply-depot', gameType, bots: ['random', 'greedy'], asksEverything: true });
    expectSoundGame(steps);
    expect(steps.at(-1).match.state.result.winners).toEqual([1]);
  });

  it.each(SCENARIOS)('greedy fights %s to the end without r.stalemate', (scenario) => {
    const steps = stepsOf({ scenario, gameType: 'deathmatch', bots: ['greedy', 'greedy'] });
    expectSoundGame(steps);
    expect(steps.at(-1).match.state.result.stalemate).toBe(false);
  });

  it.each([false, true])('a seed gives the same game, reloaded at every prompt (asking all: %s)', (asksEverything) => {
    const table = { scenario: 'supply-depot', gameType: 'deathmatch', bots: ['greedy', 'random'], asksEverything };
    const record = (steps) => steps.map(({ command, events }) => ({ command, events }));
    expect(record(stepsOf(table, reloading))).toEqual(record(stepsOf(table)));
  });
});
