import { range } from '#shared/engine/collections';
import { bearing, type Point3 } from '#shared/geometry/measure';
import type { Battle } from '#shared/skirmish/battle';
import type { MovedEvent } from '#shared/skirmish/events';
import { suitHeight } from '#shared/skirmish/scale';
import { bodyOf, inSpace, isAirborne, unitOf } from '#shared/skirmish/units';
import { underWay } from '../motion';
import { between, outFrom } from '../overlays/drawing';
import { dropped } from '../surface';
import { bomb } from './attacks';
import { dust, flare, light, raised, scattered, type Spark } from './spark';

const BOMBS = 7;
/** The share of a run that a bomb takes to fall, and again to burst. */
const FALL = 0.16;

/** The flame, and a trail of vapour that shows the way flown so far. */
function thrust(battle: Battle, move: MovedEvent, time: number): Spark[] {
  const { height, radius, shape } = bodyOf(battle, unitOf(battle, move.unit));
  const [suit, astern] = [suitHeight(battle.terms), bearing(move.to, move.from)];
  const isUpright = shape === 'suit';
  const nozzleAt = (moment: number) => {
    const pose = underWay(battle, move, moment);
    return outFrom(raised(pose, height * 0.6), pose.facing + 180, isUpright ? height * 0.22 : radius * 0.85);
  };
  const [nozzle, power] = [nozzleAt(time), Math.sin(time * Math.PI)];
  const trail = range(70).map((puff): Spark => {
    const age = time * (1 - puff / 69);
    const at = scattered(nozzleAt(time - age), puff, age * suit * 0.06, isUpright ? -height * 0.2 : 0);
    return { at, size: 0.16 + age * 0.3, colour: '#cfe8ff', opacity: power * (1 - age) * 0.3, glow: 0.3 };
  });
  const flame = range(16).map((step) => {
    const out = step * suit * 0.035;
    const along = isUpright && !inSpace(battle) ? raised(nozzle, -out) : outFrom(nozzle, astern, out);
    return light(
      scattered(along, step + Math.floor(time * 30), suit * 0.04),
      0.4 - step * 0.018,
      '#66c2ff',
      power * 0.6,
    );
  });
  return [...trail, ...flame];
}

const stick = (battle: Battle, move: MovedEvent, time: number): Spark[] =>
  range(BOMBS).flatMap((each) => {
    const release = 0.15 + (each / (BOMBS - 1)) * (0.85 - FALL * 2);
    const [bay, ahead] = [underWay(battle, move, release), underWay(battle, move, release + 0.05)];
    return bomb(bay, raised(dropped(battle, ahead), 0.3), (time - release) / FALL, suitHeight(battle.terms));
  });

function wake(battle: Battle, move: MovedEvent, time: number): Spark[] {
  const { radius } = bodyOf(battle, unitOf(battle, move.unit));
  return range(40).map((puff) => {
    const age = time * (1 - puff / 39);
    const pose = underWay(battle, move, time - age);
    const at = scattered(outFrom(pose, pose.facing + 180, radius), puff, radius * 0.3, radius * 0.3);
    return dust(at, 0.25 + age * 0.4, Math.sin(time * Math.PI) * (1 - age) * 0.4);
  });
}

export function moveSparks(battle: Battle, move: MovedEvent, time: number): Spark[] {
  const { gait } = move;
  if (move.distance === 0) return [];
  if (gait === 'bomb-run') return [...thrust(battle, move, time), ...stick(battle, move, time)];
  const flies = isAirborne(unitOf(battle, move.unit));
  const isPowered = gait === 'boost' || (gait === 'move' && (flies || inSpace(battle))) || (gait === 'drift' && flies);
  if (isPowered) return thrust(battle, move, time);
  return gait === 'flank' ? wake(battle, move, time) : [];
}

/** Lights that pass in an arch between a carrier and a spot. */
export const transfer = (from: Point3, to: Point3, time: number, height: number): Spark[] =>
  range(5).flatMap((each) => {
    const flown = time * 1.4 - each * 0.1;
    if (flown < 0 || flown > 1) return [];
    const at = (share: number) =>
      scattered(
        between(from, to, share),
        each,
        height * 0.15 * Math.sin(share * Math.PI),
        height * share * (1 - share),
      );
    const tail = range(20).map((step) =>
      light(at(Math.max(0, flown - step * 0.012)), 0.14, '#7df0c8', 0.6 * (1 - step / 20)),
    );
    return [...tail, ...flare(at(flown), 0.25, '#7df0c8')];
  });
