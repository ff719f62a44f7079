import { range } from '#shared/engine/collections';
import type { RangedWeapon } from '#shared/formats/weapon';
import { encloses, type Point3 } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { inches } from '#shared/skirmish/figures';
import { meleeReach } from '#shared/skirmish/melee/range';
import { SMALL_TURN } from '#shared/skirmish/movement/allowance';
import { distanceAtScale } from '#shared/skirmish/scale';
import { BLAST_RADIUS } from '#shared/skirmish/shooting/tag-rules';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { bodyOf } from '#shared/skirmish/units';
import { isAloft, onGround } from '../ground';
import { spotAt } from '../input/picking';
import { INK } from '../palette';
import { arc, outFrom, together, type Drawing, type Stroke } from './drawing';

const FAR = 400;
/** A line that follows the ground has a corner this often, in inches. */
const STEP = 0.5;
/** Headings off the facing at which a ring's label is tried, until one is on the table. */
const LABEL_PLACES = [0, 20, -20, 40, -40, 55, -55];

export function baseRing(battle: Battle, unit: Unit, colour: string): Drawing {
  const { field } = battle.terms;
  const ring = arc(unit.pose, bodyOf(battle, unit).radius * 1.1);
  return {
    strokes: [{ points: isAloft(field, unit.pose) ? ring : ring.map((spot) => onGround(field, spot)), colour }],
  };
}

/** Runs to the edge of the unit's roof, if it is on one, drops to the ground and follows that. */
function arcEdge(battle: Battle, unit: Unit, heading: number): Stroke[] {
  const { field } = battle.terms;
  const { pose, radius } = bodyOf(battle, unit);
  const steps = range(Math.ceil(Math.hypot(field.width, field.depth) / STEP));
  const level = steps.map((step) => outFrom(pose, heading, radius + step * STEP));
  const eaves = isAloft(field, pose)
    ? Math.max(
        0,
        level.findIndex((spot) => Math.abs(spotAt(spot).y - pose.y) > 0.05),
      )
    : 0;
  const [roof, ground] = [level.slice(0, eaves + 1), level.slice(eaves).map((spot) => onGround(field, spot))];
  const bends = ground.filter(({ y }, index) => y !== ground[index - 1]?.y || y !== ground[index + 1]?.y);
  const drop = { points: [...roof.slice(-1), ...ground.slice(0, 1)], colour: INK.arc, dashed: true };
  return [
    { points: bends, colour: INK.arc },
    ...(isAloft(field, pose) ? [{ points: roof, colour: INK.arc }, drop] : []),
  ];
}

export function sightArc(battle: Battle, unit: Unit): Drawing {
  const { pose } = unit;
  const ground = { ...pose, y: 0 };
  return {
    strokes: [-HALF_ARC, HALF_ARC].flatMap((side) => arcEdge(battle, unit, pose.facing + side)),
    fills: [
      {
        corners: [ground, ...[-1, 0, 1].map((side) => outFrom(ground, pose.facing + side * HALF_ARC, FAR))],
        colour: INK.arc,
        opacity: 0.14,
      },
    ],
  };
}

/** Where turning begins to cost more, and the flank. */
export function turningArcs(battle: Battle, unit: Unit): Drawing {
  const { pose, radius } = bodyOf(battle, unit);
  const out = radius * 3.6;
  const tag = (offset: number, text: string) => ({
    at: outFrom(pose, pose.facing + offset, out),
    text,
    colour: INK.quiet,
  });
  return {
    strokes: [
      ...[-SMALL_TURN, SMALL_TURN].map((side) => [radius, out].map((far) => outFrom(pose, pose.facing + side, far))),
      arc(pose, out, pose.facing + HALF_ARC, pose.facing + 360 - HALF_ARC),
    ].map((points) => ({ points, colour: INK.quiet, dashed: true })),
    tags: [-1, 1]
      .map((side) => tag((side * (HALF_ARC + SMALL_TURN)) / 2, 'Small turn'))
      .concat(tag(180, 'Flank, large turn')),
  };
}

/** A ring that a base touches when its edge is that far from this base's edge (r.measure). */
function rangeRing(battle: Battle, unit: Unit, gap: number, text: string, colour: string, dashed = false): Drawing {
  const { pose, radius } = bodyOf(battle, unit);
  const { field } = battle.terms;
  const table = { from: { x: 0, z: 0 }, to: { x: field.width, z: field.depth } };
  const at = LABEL_PLACES.map((offset) => outFrom(pose, pose.facing + offset, radius + gap)).find((spot) =>
    encloses(table, spot),
  );
  const ring = arc(pose, radius + gap, pose.facing - HALF_ARC, pose.facing + HALF_ARC);
  return {
    strokes: [{ points: ring.map((spot) => onGround(field, spot)), colour, dashed }],
    tags: at ? [{ at: onGround(field, at), text, colour }] : [],
  };
}

export function weaponRanges(battle: Battle, unit: Unit, { name, range: [least, most] }: RangedWeapon): Drawing {
  return together([
    least > 0 && rangeRing(battle, unit, least, `Minimum ${least}″`, INK.accent, true),
    rangeRing(battle, unit, most, `${name}: ${most}″`, INK.accent),
    rangeRing(battle, unit, most * 2, `Limit ${most * 2}″`, INK.bad, true),
  ]);
}

function circle(centre: Point3, radius: number, colour: string, text: string | null, heading: number): Drawing {
  return {
    strokes: [{ points: arc(centre, radius), colour, dashed: true }],
    tags: text ? [{ at: outFrom(centre, heading, radius), text, colour }] : [],
  };
}

/** This one runs between centres: a fight starts when another base's centre reaches it. */
export function meleeRange(battle: Battle, unit: Unit, labelled: boolean): Drawing {
  const reach = meleeReach(battle, unit, unit);
  return circle(unit.pose, reach, INK.bad, labelled ? `Close combat ${inches(reach)}″` : null, unit.pose.facing - 30);
}

export function blastRadius(battle: Battle, target: Unit): Drawing {
  const gap = distanceAtScale(battle.terms, BLAST_RADIUS);
  return circle(
    target.pose,
    bodyOf(battle, target).radius + gap,
    INK.accent,
    `Blast ${gap}″`,
    target.pose.facing + 180,
  );
}
