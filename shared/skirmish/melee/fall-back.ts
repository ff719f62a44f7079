import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { ahead, bearing, distance, GRAIN, type Point, snapFacing, snapPoint, within } from '../../geometry/measure';
import { stretchNear } from '../../geometry/sweep';
import type { Battle, Unit } from '../battle';
import type { FallBackFrame } from '../frames';
import { currentMove } from '../movement/allowance';
import { footingAt } from '../movement/footing';
import { furthestLegal } from '../movement/furthest-legal';
import { terrainInTheWay, unitInTheWay } from '../movement/passage';
import { type Journey, travel } from '../movement/travel';
import { note, type Play, type Procedure } from '../play';
import { isFielded, nameOf, unitOf } from '../units';
import { inMeleeRange, meleeReach } from './range';

/** Straight back first, then ever wider to each side. */
const SWERVES = [[0], ...[15, 30, 45, 60, 75, 90].map((angle) => [-angle, angle])];
const JUST_OUTSIDE = GRAIN * 10;

interface Retreat {
  from: Point;
  /** It has to get beyond `reach` from there, and goes as far as `goal`. */
  reach: number;
  goal: number;
  gait: 'fall-back' | 'pushed';
}

type Way = Journey & { swerve: number };

function wayBack(battle: Battle, unit: Unit, retreat: Retreat, swerve: number, braving: boolean): Way | undefined {
  const { from, reach, goal, gait } = retreat;
  const heading = bearing(from, unit.pose) + swerve;
  const length = stretchNear({ from: unit.pose, to: ahead(unit.pose, heading, goal * 2) }, from, goal)?.leaves ?? 0;
  const way = furthestLegal(length, (inches): Way | Refusal => {
    const at = snapPoint(ahead(unit.pose, heading, inches));
    const footing = terrainInTheWay(battle, unit, at) ?? unitInTheWay(battle, unit, at) ?? footingAt(battle, unit, at);
    if (isRefusal(footing)) return footing;
    if (footing.danger && !braving) return refuse('That is Dangerous ground.');
    const to = { ...at, y: footing.y, facing: snapFacing(bearing(at, from)) };
    return { gait, to, distance: inches, reasons: [], danger: footing.danger?.name ?? null, charges: [], swerve };
  });
  return way && !within(distance(way.to, from), reach) ? way : undefined;
}

/** r.fall-back-blocked: the straightest ways that clear the range. There are two when left is as good as right. */
function waysBack(battle: Battle, unit: Unit, retreat: Retreat): Way[] {
  for (const braving of [false, true]) {
    for (const swerves of SWERVES) {
      const ways = swerves.flatMap((swerve) => wayBack(battle, unit, retreat, swerve, braving) ?? []);
      if (ways.length > 0) return ways.toSorted((a, b) => b.distance - a.distance);
    }
  }
  return [];
}

function pushOrLock(play: Play, unit: Unit, foe: Unit): 'done' {
  const battle = play.state;
  // In a draw, the second to go may already have been pushed to its death on Dangerous ground.
  if (!isFielded(unit)) return 'done';
  note(play, unit, 'has no room to Fall Back.');
  if (!inMeleeRange(battle, unit, foe)) return 'done';
  const reach = meleeReach(battle, unit, foe);
  const [push] = waysBack(battle, foe, { from: unit.pose, reach, goal: reach + JUST_OUTSIDE, gait: 'pushed' });
  if (push) travel(play, foe, push);
  else note(play, unit, `stays locked in combat with ${nameOf(battle, foe)}.`);
  return 'done';
}

export const fallBack: Procedure<FallBackFrame> = {
  'fall-back': {
    offer(state, frame) {
      const [unit, foe] = [unitOf(state, frame.unit), unitOf(state, frame.foe)];
      const reach = meleeReach(state, unit, foe);
      const retreat = {
        from: frame.awayFrom,
        reach,
        goal: reach + currentMove(state, unit),
        gait: 'fall-back' as const,
      };
      const ways = isFielded(unit) ? waysBack(state, unit, retreat) : [];
      const options = ways.map((way) => ({
        id: `swerve${way.swerve}`,
        label: `${Math.abs(way.swerve)}° to its ${way.swerve < 0 ? 'left' : 'right'}`,
        take(play: Play) {
          travel(play, unit, way);
          return 'done' as const;
        },
      }));
      const stuck = { id: 'stuck', label: 'Stay', take: (play: Play) => pushOrLock(play, unit, foe) };
      return {
        seat: unit.seat,
        question: `The way straight back is blocked. Where does ${nameOf(state, unit)} Fall Back?`,
        routine: true,
        options: options.length > 0 ? options : [stuck],
      };
    },
  },
};
