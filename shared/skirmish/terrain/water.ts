import { range } from '../../engine/collections';
import { ahead, bearing, distance, GRAIN, type Point } from '../../geometry/measure';
import { overlaps } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import type { Battle, Unit } from '../battle';
import type { Field, Piece } from '../terms';
import { bodyOf, isAirborne } from '../units';
import { piecesNear } from './near';
import { standingField } from './standing';

/** How finely a path is tried against water and bridges, in inches. */
const STEP = 0.25;

const holds = (piece: Piece, at: Point) => overlaps(bodyOfPiece(piece).outline, at, GRAIN * 2);

export const piecesAt = (field: Field, at: Point): Piece[] => piecesNear(field, at).filter((piece) => holds(piece, at));

export const waterAt = (field: Field, at: Point): Piece[] =>
  piecesNear(field, at).filter((piece) => piece.water && holds(piece, at));

/** A base that touches a bridge is clear of the flat piece beneath, unless its centre has strayed off the bridge into it. */
export function isBridged(field: Field, beneath: Piece, at: Point, radius: number): boolean {
  if (bodyOfPiece(beneath).role !== 'surface' || !(beneath.water || beneath.ground === 'sheer')) return false;
  return piecesNear(field, at, radius).some(
    (bridge) =>
      bridge.spans && overlaps(bodyOfPiece(bridge).outline, at, radius) && (holds(bridge, at) || !holds(beneath, at)),
  );
}

/** Points along a straight path, both ends included. */
export function stepsAlong(from: Point, to: Point): Point[] {
  const [length, heading] = [distance(from, to), bearing(from, to)];
  return range(Math.ceil(length / STEP) + 1).map((step) => ahead(from, heading, Math.min(length, step * STEP)));
}

/** Its centre is in water, and neither a bridge nor its wings keep it dry. */
export function isInWater(battle: Battle, unit: Unit, at: Point = unit.pose): boolean {
  const field = standingField(battle);
  return (
    !isAirborne(unit) && waterAt(field, at).some((water) => !isBridged(field, water, at, bodyOf(battle, unit).radius))
  );
}
