import { encloses, type Pose } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { seesAllRound, sightPose } from '#shared/skirmish/sight/facing';
import { bodyOf, isAirborne } from '#shared/skirmish/units';
import { isAloft, onGround } from '../ground';
import { dropped } from '../surface';
import { arc, outFrom, type Drawing, type Stroke } from './drawing';

/** Headings off the facing at which a ring's label is tried, until one is on the table. */
const LABEL_PLACES = [0, 20, -20, 40, -40, 55, -55, 90, -90, 135, -135, 180];
const LABEL_MARGIN = 1;

/** Where its base is. A flier's is at the foot of its stand. */
export const footOf = (battle: Battle, unit: Unit): Pose => (isAirborne(unit) ? dropped(battle, unit.pose) : unit.pose);

export function baseRing(battle: Battle, unit: Unit, colour: string, dashed = false): Drawing {
  const [{ field }, foot] = [battle.terms, footOf(battle, unit)];
  const ring = arc(foot, bodyOf(battle, unit).radius * 1.1 + 0.05);
  return {
    strokes: [{ points: isAloft(field, foot) ? ring : ring.map((spot) => onGround(field, spot)), colour, dashed }],
  };
}

export interface Ring extends Omit<Stroke, 'points'> {
  /** From the edge of the base. */
  gap: number;
  text: string;
  /** Degrees off the facing at which the words would rather be. */
  aside?: number;
}

function ringOver(battle: Battle, unit: Unit, spread: number, { gap, text, aside = 0, ...ink }: Ring): Drawing {
  const [{ field }, pose, radius] = [battle.terms, sightPose(unit), bodyOf(battle, unit).radius + gap];
  const table = { from: { x: 0, z: 0 }, to: { x: field.width, z: field.depth } };
  const at = [aside, ...LABEL_PLACES]
    .filter((offset) => Math.abs(offset) <= spread)
    .map((offset) => outFrom(pose, pose.facing + offset, radius))
    .find((spot) => encloses(table, spot, LABEL_MARGIN));
  const ring = arc(pose, radius, pose.facing - spread, pose.facing + spread);
  return {
    strokes: [{ ...ink, points: ring.map((spot) => onGround(field, spot)) }],
    tags: at ? [{ at: onGround(field, at), text, colour: ink.colour }] : [],
  };
}

/** Degrees to each side of where it looks. */
export const spreadOfSight = (battle: Battle, unit: Unit): number => (seesAllRound(battle, unit) ? 180 : HALF_ARC);

/** A ring that a base touches when its edge is that far from this base's edge (r.measure). */
export const ringRound = (battle: Battle, unit: Unit, ring: Ring): Drawing => ringOver(battle, unit, 180, ring);

/** As much of such a ring as is in the unit's Sight Arc. */
export const ringInArc = (battle: Battle, unit: Unit, ring: Ring): Drawing =>
  ringOver(battle, unit, spreadOfSight(battle, unit), ring);
