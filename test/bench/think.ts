import { range, sum } from '#shared/engine/collections';
import { loadRays } from '#shared/geometry/rays';
import { playBotGame } from '../../server/bots/bot-game';
import { hostedGame } from '../../server/games';

const GAMES = 4;

const meanOf = (times) => Math.round((sum(times) * 10) / times.length) / 10;

/** The time that `tactical` and `greedy` take to decide, against each other at Perevalka, from a cold start. */
export async function measure() {
  await loadRays();
  const hosted = hostedGame('skirmish');
  const { setup } = await hosted.contestOf({ scenario: 'perevalka' });
  const times = { tactical: [], greedy: [] };
  for (const game of range(GAMES)) {
    const names = game % 2 ? ['greedy', 'tactical'] : ['tactical', 'greedy'];
    const bots = names.map((name) => hosted.bots.get(name));
    for (const { command, cause, thinkingMs } of playBotGame({ ...hosted, setup, bots, seed: `think ${game}` })) {
      if (command) times[names[cause.seat]].push(thinkingMs);
    }
  }
  return {
    ours: meanOf(times.tactical),
    baseline: meanOf(times.greedy),
    unit: 'ms a decision',
    decisions: times.tactical.length,
    slowest: Math.round(Math.max(...times.tactical)),
  };
}
