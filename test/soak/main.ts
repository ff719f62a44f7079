import { loadRays } from '#shared/geometry/rays';
import { TestServer } from '../support/server';
import { soak } from './soak';

const TABLES = [
  { scenario: 'supply-depot' },
  { scenario: 'perevalka' },
  { scenario: 'supply-depot', seats: ['me', 'computer'] },
  { game: 'ms-war' },
  { game: 'gundam-war' },
  { game: 'campaign', seats: ['computer', 'computer'] },
];

/** With real dice: a restart would otherwise deal the same seeds again. */
export async function run(kills, seed) {
  await loadRays();
  // colyseus.js warns of every connection that breaks.
  console.warn = () => {};
  const server = await Object.assign(new TestServer(), { preload: [] }).start();
  const onKill = (sofar) => sofar.kills % 10 || console.error(`${sofar.kills} kills, ${sofar.matches} matches`);
  try {
    const report = await soak({ servers: [server], kills, tables: TABLES, seed, onKill });
    return { ...report, faults: [...report.faults, ...server.errors.split('\n').filter(Boolean)] };
  } finally {
    await server.dispose();
  }
}
