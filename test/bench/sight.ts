import { loadRays } from '#shared/geometry/rays';
import { coverFor, sighting } from '#shared/skirmish/sight/sight';
import { enemiesOf, fielded } from '#shared/skirmish/units';
import { midGame } from './sight/mid-game';
import { raycasterFor } from './sight/raycaster';

const OUR_SECONDS = 4;
const BASELINE_SECONDS = 20;

/** Prime to the number of pairs, so a baseline that runs out of time has still seen an even spread of them. */
const STRIDE = 1111;

/** Rapier works in single precision, so a ray that grazes an edge may fall on the other side of it. */
const ONE_SAMPLE = 0.006;

/** Rules on the pairs in order, for so many seconds or until so many rulings are made. */
function timed(rule, pairs, seconds, most = Infinity) {
  const shares = [];
  const start = performance.now();
  let made = 0;
  for (; made < most && performance.now() - start < seconds * 1000; made++) {
    const index = made % pairs.length;
    shares[index] = rule(...pairs[index]);
  }
  return { shares, perSecond: Math.round((made * 1e4) / (performance.now() - start)) / 10 };
}

function requireSameRulings(pairs, ours, baseline) {
  const gaps = baseline.map((share, index) => Math.abs(share - ours[index]));
  const index = gaps.findIndex((gap, at) => !(gap <= ONE_SAMPLE) || coverFor(ours[at]) !== coverFor(baseline[at]));
  if (index < 0) return Math.max(...gaps);
  const [looker, target] = pairs[index];
  throw new Error(`From ${looker.id}, ${target.id} is ${ours[index]} hidden, but ${baseline[index]} by the Raycaster.`);
}

/** Cover rulings for every pair of enemies in `regiment`. No ruling is remembered from one call to the next. */
export async function measure() {
  await loadRays();
  const battle = midGame();
  const all = fielded(battle).flatMap((looker) => enemiesOf(battle, looker).map((target) => [looker, target]));
  const pairs = all.map((_, index) => all[(index * STRIDE) % all.length]);
  const ourRuling = (looker, target) => sighting(battle, looker, target).hidden;
  const theirRuling = raycasterFor(battle);

  for (const rule of [ourRuling, theirRuling]) timed(rule, pairs, 1);
  const ours = timed(ourRuling, pairs, OUR_SECONDS);
  const baseline = timed(theirRuling, pairs, BASELINE_SECONDS, pairs.length);

  const covers = {};
  for (const cover of ours.shares.map(coverFor)) covers[cover] = (covers[cover] ?? 0) + 1;
  return {
    ours: ours.perSecond,
    baseline: baseline.perSecond,
    unit: 'rulings/s',
    pairs: pairs.length,
    pairsCompared: baseline.shares.length,
    largestGap: requireSameRulings(pairs, ours.shares, baseline.shares),
    covers,
  };
}
