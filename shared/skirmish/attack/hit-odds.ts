import { certainly, type Chance, D6, evenly, followedBy, readAs } from '../../engine/chance';
import { type AttackPlan, type DieToRoll, type Hit, isShot } from './attack';
import type { ByForce } from './blocks';
import { attackPool, hitFrom, menaceOf, possibleShots, SPLASH_HIT, VOLLEY_ROLL } from './hits';
import { type Tally, withDie } from './tally';

/** Hits are counted, not listed: a large pool has thousands of results. */
export interface HitCounts {
  all: ByForce;
  critical: ByForce;
}

/** A die that hit. It has no hit left if the defender had it rolled again, and it missed. */
interface Rolled {
  hit: Hit | null;
  die: DieToRoll;
}

interface Landed {
  counts: HitCounts;
  /** The hits that the defender would have rolled again if no more came, the least menacing first. */
  exposed: (Rolled & { hit: Hit })[];
}

const NO_HITS: HitCounts = { all: [0, 0, 0], critical: [0, 0, 0] };

const BEST_OF_TWO = followedBy(D6, (first) => readAs(D6, (second) => Math.max(first, second)));

function withHit(counts: HitCounts, hit: Hit | null | undefined): HitCounts {
  if (!hit) return counts;
  const more = (before: ByForce) => before.map((count, place) => count + Number(place + 1 === hit.force)) as ByForce;
  return { all: more(counts.all), critical: hit.critical ? more(counts.critical) : counts.critical };
}

/** The defender picks the most menacing hits, so any other is settled as soon as `most` are worse than it. */
function landing({ counts, exposed }: Landed, { hit, die }: Rolled, most: number): Landed {
  if (!hit || most === 0) return { counts: withHit(counts, hit), exposed };
  const ranked = [...exposed, { hit, die }].toSorted((a, b) => menaceOf(a.hit, a.die) - menaceOf(b.hit, b.die));
  const settled = ranked.length > most ? ranked.shift() : undefined;
  return { counts: withHit(counts, settled?.hit), exposed: ranked };
}

/** The chance of each set of hits, after both players' rerolls. */
export function hitsOf(plan: AttackPlan): Chance<HitCounts> {
  if (plan.situation.mode === 'splash') return certainly(withHit(NO_HITS, SPLASH_HIT));
  const { rerolls, forcedRerolls } = plan.attack;
  // r.rerolls: once every hit has been rolled again, none is left for another rule to pick.
  const forcesAll = forcedRerolls.some(({ value }) => value === 'all');
  const picks = forcesAll ? 0 : forcedRerolls.length;
  const rerolled = (die: DieToRoll) => readAs(D6, (face) => hitFrom(plan, die, face));

  const rolling = (tallies: Chance<Tally<Landed>>, { bestOf, ...targets }: DieToRoll) => {
    const die = { ...targets, bestOf: 1 as const };
    const read = (faces: Chance<number>) =>
      followedBy(faces, (face): Chance<Rolled | null> => {
        const first = hitFrom(plan, die, face);
        return first ? readAs(forcesAll ? rerolled(die) : certainly(first), (hit) => ({ hit, die })) : certainly(null);
      });
    const [first, again] = [read(bestOf === 2 ? BEST_OF_TWO : D6), read(D6)];
    return followedBy(tallies, (tally) => withDie(tally, first, again, (kept, each) => landing(kept, each, picks)));
  };
  const start = certainly<Tally<Landed>>({ kept: { counts: NO_HITS, exposed: [] }, rerolls: rerolls.length });
  const tallies = followedBy(evenly(possibleShots(plan)), (shots) => attackPool(plan, shots).reduce(rolling, start));

  const forcing = (before: Chance<HitCounts>, { die }: Rolled) =>
    followedBy(before, (counts) => readAs(rerolled(die), (hit) => withHit(counts, hit)));
  const hits = followedBy(
    readAs(tallies, ({ kept }) => kept),
    ({ counts, exposed }) => exposed.reduce(forcing, certainly(counts)),
  );
  const isLobbed = isShot(plan.situation) && plan.situation.volley;
  return isLobbed ? followedBy(D6, (face) => (face >= VOLLEY_ROLL ? hits : certainly(NO_HITS))) : hits;
}
