import { refuse, type Refusal } from '../../engine/refusal';
import { ahead, bearing, distance, distanceToSegment, within, type Point } from '../../geometry/measure';
import { supports } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import { firstContact } from '../../geometry/sweep';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { meleeReach } from '../melee/range';
import type { Piece } from '../terms';
import { areEnemies, bodyOf, nameOf, othersThan, touchingDistance } from '../units';
import { groundFor, groundHeight, isSolid, perchOf } from './footing';
import { toldApart } from './told-apart';

export interface Crossing {
  piece: Piece;
  /** How far the base has gone when it first touches the piece. */
  after: number;
}

function keepsToRoof(battle: Battle, unit: Unit, to: Point): boolean {
  const perch = perchOf(battle, unit);
  return perch !== null && supports(bodyOfPiece(perch).outline, to, bodyOf(battle, unit).radius);
}

/** The pieces that a base touches on its way, nearest first. A walk across a roof touches none. */
export function crossings(battle: Battle, unit: Unit, to: Point): Crossing[] {
  const { radius } = bodyOf(battle, unit);
  const staysUp = keepsToRoof(battle, unit, to);
  return battle.terms.field.pieces
    .filter((piece) => !staysUp || (isSolid(piece) && bodyOfPiece(piece).top > unit.pose.y))
    .flatMap((piece) => {
      const after = firstContact({ from: unit.pose, to }, radius, bodyOfPiece(piece).outline);
      return after === null ? [] : [{ piece, after }];
    })
    .toSorted((a, b) => a.after - b.after);
}

/** How far a solid piece stands above the ground where the base meets it or leaves it, whichever is lower. */
function riseOf(battle: Battle, unit: Unit, to: Point, { piece, after }: Crossing): number {
  const { outline, top } = bodyOfPiece(piece);
  if (keepsToRoof(battle, unit, to)) return top - unit.pose.y;
  const heading = bearing(unit.pose, to);
  const beforeEnd = firstContact({ from: to, to: unit.pose }, bodyOf(battle, unit).radius, outline) ?? 0;
  const sides = [ahead(unit.pose, heading, after), ahead(to, heading, -beforeEnd)];
  return top - Math.min(...sides.map((side) => groundHeight(battle.terms.field, side)));
}

/** move.tall-cover */
function tooTall(battle: Battle, unit: Unit, to: Point, crossing: Crossing): Refusal | undefined {
  const { piece, after } = crossing;
  const [rise, stride] = [riseOf(battle, unit, to, crossing), bodyOf(battle, unit).height / 2];
  if (within(rise, stride)) return undefined;
  const [tall, most] = toldApart(rise, stride);
  return refuse(
    piece === perchOf(battle, unit)
      ? `It is ${tall} inches down from the ${piece.name}; only a Boost gets off it.`
      : `The base meets the ${piece.name} after ${inches(after)} inches. It is ${tall} tall; a Move steps over ${most} at most.`,
  );
}

/** move.tall-cover, terrain.sheer: what stops a unit that stays on its feet. */
export function terrainInTheWay(battle: Battle, unit: Unit, to: Point): Refusal | undefined {
  for (const crossing of crossings(battle, unit, to)) {
    const { piece, after } = crossing;
    const objection = isSolid(piece) && tooTall(battle, unit, to, crossing);
    if (objection) return objection;
    if (groundFor(battle, unit, piece) === 'sheer') {
      return refuse(
        `The base meets ${piece.name} after ${inches(after)} inches. It is Sheer: only a Boost crosses it.`,
      );
    }
  }
  return undefined;
}

/** move.enemies, move.allies */
export function unitInTheWay(battle: Battle, unit: Unit, to: Point): Refusal | undefined {
  for (const other of othersThan(battle, unit)) {
    if (within(touchingDistance(battle, unit, other), distanceToSegment(other.pose, unit.pose, to))) continue;
    const name = nameOf(battle, other);
    if (areEnemies(unit, other)) return refuse(`The path runs through ${name}, an enemy.`);
    const reach = meleeReach(battle, unit, other);
    const nearest = Math.min(distance(unit.pose, other.pose), distance(to, other.pose));
    if (within(nearest, reach)) {
      return refuse(
        `To pass through ${name}, start and end over ${inches(reach)} inches from its centre; this is ${inches(nearest)}.`,
      );
    }
  }
  return undefined;
}
