import { setTimeout } from 'node:timers/promises';
import { range } from '#shared/engine/collections';
import { loadRays } from '#shared/geometry/rays';
import { seededRandom } from '../../server/bots/luck';
import { withEcho } from './wire/echo';
import { percentile } from './wire/line';
import { isMoveOrShot, recordedGame, withTables } from './wire/recorded';

export const needsServer = true;

const [MATCHES, EVERY_MS] = [500, 2000];
/** Commands from each match. Those of the warm-up are sent without a pause, and are not measured. */
const [WARM_UP, MEASURED] = [4, 3];
const JOINING_AT_ONCE = 10;

/** Every other match has terms of its own, and so shares no cache. Their counts of commands differ, so that some store a snapshot. */
function varied(match, number) {
  const terms = number % 2 ? { ...match.state.terms, name: `Battle ${number}` } : match.state.terms;
  return { ...match, promptId: number, state: { ...match.state, terms } };
}

async function openAll(openers) {
  const lines = [];
  for (let next = 0; next < openers.length; next += JOINING_AT_ONCE)
    lines.push(...(await Promise.all(openers.slice(next, next + JOINING_AT_ONCE).map((open) => open()))));
  return lines;
}

/** Each match keeps its own beat, at a random phase, so commands come in the clumps that chance makes. */
async function timesUnderLoad(lines, scripts) {
  for (const turn of range(WARM_UP)) await Promise.all(lines.map((line, match) => line.play(scripts[match][turn])));
  const [luck, start, times] = [seededRandom('phases'), performance.now() + 500, []];
  await Promise.all(
    lines.map(async (line, match) => {
      const phase = luck() * EVERY_MS;
      for (const [turn, step] of scripts[match].slice(WARM_UP).entries()) {
        await setTimeout(start + phase + turn * EVERY_MS - performance.now());
        const ms = await line.play(step);
        if (isMoveOrShot(step)) times.push(ms);
      }
    }),
  );
  return times;
}

/** The 99th percentile, in milliseconds, of that time with 500 matches of Perevalka live in one process. */
export async function measure() {
  await loadRays();
  const [games, luck] = [range(3).map((game) => recordedGame(`load ${game}`)), seededRandom('moments')];
  const scripts = range(MATCHES).map((match) => {
    const steps = games[match % games.length];
    const from = Math.floor(luck() * (steps.length - WARM_UP - MEASURED));
    return steps.slice(from, from + WARM_UP + MEASURED);
  });

  const { times, megabytes } = await withTables(
    scripts.map(([{ before }], match) => [{ before: varied(before, match) }]),
    async (openers, server) => {
      const memory = () => server.metric('process_resident_memory_bytes');
      const empty = await memory();
      return {
        times: await timesUnderLoad(await openAll(openers), scripts),
        megabytes: ((await memory()) - empty) / MATCHES / 1e6,
      };
    },
  );
  const baseline = await withEcho(async (openEcho) =>
    timesUnderLoad(await openAll(scripts.map(() => openEcho)), scripts),
  );
  return {
    ours: percentile(times, 0.99),
    baseline: percentile(baseline, 0.99),
    unit: 'ms',
    matches: MATCHES,
    commands: times.length,
    median: percentile(times, 0.5),
    baselineMedian: percentile(baseline, 0.5),
    megabytesPerMatch: Number(megabytes.toFixed(2)),
  };
}
