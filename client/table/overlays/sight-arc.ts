import { range } from '#shared/engine/collections';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { ask } from '#shared/skirmish/hooks/ask';
import { seesAllRound, sightPose } from '#shared/skirmish/sight/facing';
import { bodyOf } from '#shared/skirmish/units';
import { isAloft, onGround } from '../ground';
import { spotAt } from '../input/picking';
import { INK } from '../palette';
import { arc, atHeight, outFrom, together, type Drawing, type Stroke } from './drawing';
import { footOf, ringInArc, ringRound, spreadOfSight } from './rings';

/** A line that follows the ground has a corner this often, in inches. */
const STEP = 0.5;
/** Tinting the whole table would say nothing, so Sight all round is a halo this wide. */
const HALO = 2;

/** Runs to the edge of the unit's roof, if it is on one, drops to the ground and follows that. */
function arcEdge(battle: Battle, unit: Unit, heading: number, length: number): Stroke[] {
  const { field } = battle.terms;
  const [pose, { radius }] = [footOf(battle, unit), bodyOf(battle, unit)];
  const level = range(Math.floor(length / STEP) + 1).map((step) => outFrom(pose, heading, radius + step * STEP));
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

/** It opens from the turret, if there is one, and ends where the light fails. */
export function sightArc(battle: Battle, unit: Unit): Drawing {
  const { width, depth } = battle.terms.field;
  const [{ facing }, spread, allRound] = [sightPose(unit), spreadOfSight(battle, unit), seesAllRound(battle, unit)];
  const [limit] = ask(battle, unit, 'sightLimit', {});
  const length = limit?.value ?? (allRound ? HALO : Math.hypot(width, depth));
  const centre = atHeight(unit.pose);
  const rim = arc(centre, bodyOf(battle, unit).radius + length, facing - spread, facing + spread);
  const ring = { gap: length, colour: INK.arc };
  return together([
    { fills: [{ corners: [centre, ...rim], colour: INK.arc, opacity: 0.14 }] },
    !allRound && { strokes: [-spread, spread].flatMap((side) => arcEdge(battle, unit, facing + side, length)) },
    limit && ringInArc(battle, unit, { ...ring, text: `Sees ${length}″ in ${limit.source}`, aside: -25 }),
    !limit && allRound && ringRound(battle, unit, { ...ring, text: 'Sees all round', aside: 180 }),
  ]);
}
