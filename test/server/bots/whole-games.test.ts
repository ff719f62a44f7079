import { describe, expect, it } from 'vitest';
import { skirmish } from '#shared/skirmish/game';
import { expectSoundGame, SCENARIOS, stepsOf } from './sound-game';

const GAME_TYPES = ['deathmatch', 'skirmish', 'objective', 'territory'];

/** The same rules, but with all that changes saved as JSON and read back before every command. */
const reloading = {
  ...skirmish,
  advance: ({ terms, ...changing }, command, table) =>
    skirmish.advance({ terms, ...JSON.parse(JSON.stringify(changing)) }, command, table),
};

describe('whole games', () => {
  it.each(SCENARIOS.map((scenario, index) => ({ scenario, asksEverything: index % 2 === 0 })))(
    'random plays $scenario soundly',
    (table) => {
      expectSoundGame(stepsOf({ ...table, bots: ['random', 'random'] }));
    },
  );

  it.each(GAME_TYPES)('greedy beats random at %s', (gameType) => {
    const steps = stepsOf({ scenario: 'supply-depot', gameType, bots: ['random', 'greedy'], asksEverything: true });
    expectSoundGame(steps);
    expect(steps.at(-1).match.state.result.winners).toEqual([1]);
  });

  it.each([false, true])('a seed gives the same game, reloaded at every prompt (asking all: %s)', (asksEverything) => {
    const table = { scenario: 'supply-depot', gameType: 'deathmatch', bots: ['greedy', 'random'], asksEverything };
    const record = (steps) => steps.map(({ command, events }) => ({ command, events }));
    expect(record(stepsOf(table, reloading))).toEqual(record(stepsOf(table)));
  });
});
