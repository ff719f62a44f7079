import { NO_PAST } from '#shared/engine/past';
import { optionsSchema } from '#shared/formats/scenario';
import { loadRays } from '#shared/geometry/rays';
import { TestMatch } from '../support/match';
import { percentile } from './wire/line';
import { withTables } from './wire/recorded';

export const needsServer = true;

const [LATE, WARM_UP, MEASURED] = [5000, 600, 400];

/** Random bots on Perevalka. Whenever a unit is lost the blow is taken back, so that the match lasts. */
function longGame(length) {
  const table = TestMatch.of('perevalka', 'late', { options: optionsSchema.parse({ stalemate: false }) });
  const steps = [];
  while (steps.length < length) {
    const [before, seat, command] = [table.match, table.waitingOn, table.botCommand('random')];
    table.decide(command);
    steps.push({ before, kind: 'decision', seat, command, events: table.events });
    if (!table.events.some(({ type }) => type === 'removed')) continue;
    for (const [mover, type] of [
      [seat, 'take-back'],
      [1 - seat, 'agree'],
    ]) {
      const { match } = table;
      if (type === 'agree' && !match.proposal) continue;
      table.move(mover, type);
      steps.push({ before: match, kind: 'motion', seat: mover, command: { type }, events: table.events });
    }
  }
  return steps;
}

/** The same commands and dice, at a table with 5,000 commands behind it and at one that starts from that position. */
export async function measure() {
  await loadRays();
  const steps = longGame(LATE + MEASURED + 10);
  const fork = steps.findIndex(({ kind }, place) => place >= LATE && kind === 'decision');
  const fresh = { before: { ...steps[fork].before, past: NO_PAST, promptId: 0, logged: 0 } };

  return withTables([steps.slice(0, 1), steps.slice(0, fork + 1), [fresh]], async ([openWarmUp, ...openers]) => {
    const warmUp = await openWarmUp();
    for (const step of steps.slice(0, WARM_UP)) await warmUp.play(step);

    const tables = [];
    for (const open of openers) {
      const began = performance.now();
      tables.push({ line: await open(), joinMs: Math.round(performance.now() - began), times: [] });
    }
    for (const [turn, step] of steps.slice(fork, fork + MEASURED).entries()) {
      // Whichever goes second finds the processor's caches warm.
      for (const { line, times } of turn % 2 ? tables : tables.toReversed()) times.push(await line.play(step));
    }
    const [late, early] = tables;
    return {
      ours: percentile(late.times, 0.5),
      baseline: percentile(early.times, 0.5),
      unit: 'ms',
      joinMs: late.joinMs,
      baselineJoinMs: early.joinMs,
    };
  });
}
