import { loadRays } from '#shared/geometry/rays';
import { withEcho } from './wire/echo';
import { percentile } from './wire/line';
import { isMoveOrShot, recordedGame, withTables } from './wire/recorded';

export const needsServer = true;

const [WARM_UP_ROUNDS, MEASURED_GAMES] = [16, 4];

/** Median milliseconds from sending a move or a shot to the opponent's update. Ours and the baseline take turns. */
export async function measure() {
  await loadRays();
  const practice = recordedGame('warm-up');
  const warmUps = Array.from({ length: WARM_UP_ROUNDS }, () => practice);
  const games = [...warmUps, ...Array.from({ length: MEASURED_GAMES }, (_, game) => recordedGame(`latency ${game}`))];

  return withEcho((openEcho) =>
    withTables(
      games.map((steps) => steps.slice(0, 1)),
      async (openers) => {
        const [echo, ours, baseline] = [await openEcho(), [], []];
        for (const [game, steps] of games.entries()) {
          const line = await openers[game]();
          for (const step of steps) {
            const times = [await line.play(step), await echo.play(step)];
            if (game < warmUps.length || !isMoveOrShot(step)) continue;
            ours.push(times[0]);
            baseline.push(times[1]);
          }
        }
        return {
          ours: percentile(ours, 0.5),
          baseline: percentile(baseline, 0.5),
          unit: 'ms',
          commands: ours.length,
          p99: percentile(ours, 0.99),
          baselineP99: percentile(baseline, 0.99),
        };
      },
    ),
  );
}
