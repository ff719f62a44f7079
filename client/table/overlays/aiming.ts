import { bearing, type Point3 } from '#shared/geometry/measure';
import { bodyOfPiece } from '#shared/geometry/piece';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { chance } from '#shared/skirmish/figures';
import type { Piece } from '#shared/skirmish/terms';
import { findPiece } from '#shared/skirmish/terrain/structures';
import { bodyOf, posed, unitOf } from '#shared/skirmish/units';
import type { GhostAdvice } from '../../battle/advisor/ghost';
import type { TargetAdvice } from '../../battle/advisor/target';
import { INK } from '../palette';
import { arc, atHeight, type Drawing, together } from './drawing';
import { course } from './drift';
import { baseRing, footOf } from './rings';

export function rimOfPiece(piece: Piece, y = 0): Point3[] {
  const corners = bodyOfPiece(piece).outline.edges.map(([corner]) => atHeight(corner, y));
  return [...corners, ...corners.slice(0, 1)];
}

/** A piece is outlined at its top, and a unit round its base. */
function marked(battle: Battle, id: string, colour: string, text?: string): Drawing {
  const piece = findPiece(battle.terms, id);
  const unit = unitOf(battle, id);
  const at = piece ? atHeight(unit.pose, bodyOfPiece(piece).top) : footOf(battle, unit);
  const outline = piece ? { strokes: [{ points: rimOfPiece(piece, at.y), colour }] } : baseRing(battle, unit, colour);
  return { ...outline, tags: text ? [{ at, text, colour }] : [] };
}

/** The ground that the bomber's base passes over. */
function bombStrip(battle: Battle, unit: Unit, { pose, bombed, illegal }: GhostAdvice): Drawing {
  const [heading, { radius }] = [bearing(unit.pose, pose), bodyOf(battle, unit)];
  const rim = [
    ...arc(atHeight(pose), radius, heading - 90, heading + 90),
    ...arc(atHeight(unit.pose), radius, heading + 90, heading + 270),
  ];
  const colour = illegal ? INK.bad : INK.accent;
  return together([
    {
      strokes: [{ points: [...rim, ...rim.slice(0, 1)], colour, dashed: illegal }],
      fills: [{ corners: rim, colour, opacity: 0.25 }],
    },
    ...bombed.map(({ target, friendly, odds }, index) =>
      marked(
        battle,
        target,
        friendly ? INK.bad : INK.accent,
        `${index + 1}. ${friendly ? 'Friend! ' : ''}Kill ${chance(odds.kill)}`,
      ),
    ),
  ]);
}

/** What a ghost would hit, bomb or Drift to. */
export function ghostEffects(battle: Battle, unit: Unit, ghost: GhostAdvice): Drawing {
  const { collision, command, pose, drift, nextDrift } = ghost;
  return together([
    collision !== undefined && marked(battle, collision, INK.bad, 'Collision'),
    command.type === 'bomb-run' && bombStrip(battle, unit, ghost),
    nextDrift && drift !== null && course(battle, posed(unit, pose), drift, [nextDrift]),
  ]);
}

/** The pieces that could be shot at, and the one that is, with whoever it would fall on. */
export function structureMarks(battle: Battle, pieces: string[], aimed: TargetAdvice | null): Drawing {
  const others = pieces.filter((id) => id !== aimed?.target).map((id) => marked(battle, id, INK.accent));
  if (!aimed?.structure) return together(others);
  const { left, integrity, caught } = aimed.structure;
  return together([
    ...others,
    marked(battle, aimed.target, INK.bad, `Integrity ${left} of ${integrity}`),
    ...caught.map((id) => marked(battle, id, INK.bad, 'Caught if it falls')),
  ]);
}
