import { type Refusal, refuse } from '../../engine/refusal';
import { ahead, bearing, distance, distanceToSegment, type Point, within } from '../../geometry/measure';
import { overlaps, supports } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import { firstContact, type Path } from '../../geometry/sweep';
import { isInFlightPath, wouldHit } from '../air/heights';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { anySays } from '../hooks/ask';
import { meleeReach } from '../melee/range';
import type { Field, Piece } from '../terms';
import { blocksOn, type PieceBlock } from '../terrain/near';
import { standingField } from '../terrain/standing';
import { isBridged, stepsAlong } from '../terrain/water';
import { areEnemies, bodyOf, isAirborne, nameOf, touchingDistance } from '../units';
import { groundFor, isRough, perchOf, strangersTo, whyAground } from './footing';
import { groundHeight, isOverhead, isSolid, standsAt } from './levels';
import { toldApart } from './told-apart';

export interface Crossing extends PieceBlock {
  /** How far the base has gone when it first touches the piece. */
  after: number;
}

function keepsToRoof(battle: Battle, unit: Unit, to: Point): boolean {
  const perch = perchOf(battle, unit);
  return perch !== null && supports(perch.outline, to, bodyOf(battle, unit).radius);
}

/** Like `firstContact`, but what a bridge carries the base over does not count. */
function firstUnbridged(field: Field, { piece, outline }: PieceBlock, path: Path, radius: number): number | null {
  const { from, to } = path;
  const after = firstContact(path, radius, outline);
  const mayBeBridged =
    after !== null &&
    bodyOfPiece(piece).role === 'surface' &&
    field.pieces.some((bridge) => bridge.spans && firstContact(path, radius, bodyOfPiece(bridge).outline) !== null);
  if (!mayBeBridged) return after;
  const met = stepsAlong(from, to).find((at) => overlaps(outline, at, radius) && !isBridged(field, piece, at, radius));
  return met ? distance(from, met) : null;
}

/** The pieces that a base touches on its way, nearest first. A walk across a roof touches none, and a flier only tall ones. */
export function crossings(battle: Battle, unit: Unit, to: Point, matters?: (piece: Piece) => boolean): Crossing[] {
  const { radius, height } = bodyOf(battle, unit);
  const field = standingField(battle);
  const staysUp = keepsToRoof(battle, unit, to);
  function isAtItsLevel(block: PieceBlock): boolean {
    if (isAirborne(unit)) return isInFlightPath(battle, unit, block.top);
    if (isOverhead(field, block, unit.pose.y, height)) return false;
    return !staysUp || (isSolid(block.piece) ? block.top > unit.pose.y : standsAt(block, unit.pose.y));
  }

  const path = { from: unit.pose, to };
  const met: Crossing[] = [];
  for (const block of blocksOn(field)) {
    if (matters && !matters(block.piece)) continue;
    const after = firstUnbridged(field, block, path, radius);
    if (after !== null && isAtItsLevel(block)) met.push({ after, ...block });
  }
  return met.toSorted((a, b) => a.after - b.after);
}

/** How far a solid piece stands above the ground where the base meets it or leaves it, whichever is lower. */
function riseOf(battle: Battle, unit: Unit, to: Point, { outline, top, after }: Crossing): number {
  if (keepsToRoof(battle, unit, to)) return top - unit.pose.y;
  const heading = bearing(unit.pose, to);
  const beforeEnd = firstContact({ from: to, to: unit.pose }, bodyOf(battle, unit).radius, outline) ?? 0;
  const sides = [ahead(unit.pose, heading, after), ahead(to, heading, -beforeEnd)];
  return top - Math.min(...sides.map((side) => groundHeight(standingField(battle), side)));
}

/** move.tall-cover */
function tooTall(battle: Battle, unit: Unit, to: Point, crossing: Crossing): Refusal | undefined {
  const { piece, after } = crossing;
  const [rise, stride] = [riseOf(battle, unit, to, crossing), bodyOf(battle, unit).height / 2];
  if (within(rise, stride)) return undefined;
  const [tall, most] = toldApart(rise, stride);
  return refuse(
    piece === perchOf(battle, unit)?.piece
      ? `It is ${tall} inches down from the ${piece.name}; only a Boost gets off it.`
      : `The base meets the ${piece.name} after ${inches(after)} inches. It is ${tall} tall; a Move steps over ${most} at most.`,
  );
}

/** move.tall-cover, terrain.sheer: what stops a unit that stays on its feet. */
export function terrainInTheWay(battle: Battle, unit: Unit, to: Point): Refusal | undefined {
  const mayStop = (piece: Piece) => isAirborne(unit) || isRough(piece) || isSolid(piece);
  for (const crossing of crossings(battle, unit, to, mayStop)) {
    const { piece, after } = crossing;
    if (isAirborne(unit)) return refuse(`The ${piece.name} is too tall to fly low over.`);
    const objection = isSolid(piece) && tooTall(battle, unit, to, crossing);
    if (objection) return objection;
    if (groundFor(battle, unit, piece) === 'sheer') {
      return refuse(
        `The base meets ${piece.name} after ${inches(after)} inches. ${piece.ground === 'sheer' ? 'It is Sheer: only a Boost crosses it' : `It is closed to ${nameOf(battle, unit)}`}.`,
      );
    }
  }
  return anySays(battle, unit, 'keepsToWater', {}) ? whyAground(battle, unit, stepsAlong(unit.pose, to)) : undefined;
}

/** move.enemies, move.allies */
export function unitInTheWay(battle: Battle, unit: Unit, to: Point): Refusal | undefined {
  for (const other of strangersTo(battle, unit)) {
    if (isAirborne(unit) ? !wouldHit(battle, unit, other) : isAirborne(other)) continue;
    if (within(touchingDistance(battle, unit, other), distanceToSegment(other.pose, unit.pose, to))) continue;
    const name = nameOf(battle, other);
    if (areEnemies(battle, unit, other)) return refuse(`The path runs through ${name}, an enemy.`);
    if (isAirborne(unit)) return refuse(`The path runs into ${name}.`);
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
