import { refuse, type Refusal } from '../../engine/refusal';
import { distance, distanceToSegment, within, type Point } from '../../geometry/measure';
import { supports } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import { firstContact } from '../../geometry/sweep';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { meleeReach } from '../melee/range';
import type { Piece } from '../terms';
import { areEnemies, bodyOf, nameOf, othersThan, touchingDistance } from '../units';
import { groundFor, groundHeight, isSolid, perchOf } from './footing';

export interface Crossing {
  piece: Piece;
  /** How far the base has gone when it first touches the piece. */
  after: number;
}

/** The pieces that a base touches on its way, nearest first. A walk across a roof touches none. */
export function crossings(battle: Battle, unit: Unit, to: Point): Crossing[] {
  const { radius } = bodyOf(battle, unit);
  const perch = perchOf(battle, unit);
  const staysUp = perch && supports(bodyOfPiece(perch).outline, to, radius);
  return battle.terms.field.pieces
    .filter((piece) => !staysUp || (isSolid(piece) && bodyOfPiece(piece).top > unit.pose.y))
    .flatMap((piece) => {
      const after = firstContact({ from: unit.pose, to }, radius, bodyOfPiece(piece).outline);
      return after === null ? [] : [{ piece, after }];
    })
    .toSorted((a, b) => a.after - b.after);
}

/** move.tall-cover, terrain.sheer: what stops a unit that stays on its feet. */
export function terrainInTheWay(battle: Battle, unit: Unit, to: Point): Refusal | undefined {
  const { field } = battle.terms;
  const stride = bodyOf(battle, unit).height / 2;
  const ground = Math.min(groundHeight(field, unit.pose), groundHeight(field, to));
  for (const { piece, after } of crossings(battle, unit, to)) {
    const rise = bodyOfPiece(piece).top - ground;
    if (isSolid(piece) && !within(rise, stride)) {
      return refuse(
        piece === perchOf(battle, unit)
          ? `It is ${inches(rise)} inches down from the ${piece.name}; only a Boost gets off it.`
          : `The base meets the ${piece.name} after ${inches(after)} inches. It is ${inches(rise)} tall; a Move steps over ${inches(stride)} at most.`,
      );
    }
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
