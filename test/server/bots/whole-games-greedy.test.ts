import { describe, expect, it } from 'vitest';
import { expectSoundGame, SCENARIOS, stepsOf } from './sound-game';

describe('whole games', () => {
  it.each(SCENARIOS)('greedy fights %s to the end without r.stalemate', (scenario) => {
    const steps = stepsOf({ scenario, bots: ['greedy', 'greedy'] });
    expectSoundGame(steps);
    expect(steps.at(-1).match.state.result.stalemate).toBe(false);
  });
});
