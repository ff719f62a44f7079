import { bestBy } from '../../engine/collections';
import { refuse, type Refusal } from '../../engine/refusal';
import { distance, encloses, nearestIn, within, type Point } from '../../geometry/measure';
import { clearance, overlaps, supports } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import { heightOver } from '../../geometry/rays';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { anySays } from '../hooks/ask';
import type { Field, Piece } from '../terms';
import { bodyOf, nameOf, othersThan, touchingDistance } from '../units';

export interface Footing {
  y: number;
  /** The flat top that it stands on, if any. */
  perch: Piece | null;
  /** The dangerous piece that it stands in, if any. */
  danger: Piece | null;
}

export function isSolid(piece: Piece): boolean {
  const { role } = bodyOfPiece(piece);
  return role === 'platform' || role === 'obstacle';
}

export const groundFor = (battle: Battle, unit: Unit, piece: Piece): Piece['ground'] =>
  piece.ground === 'normal' || anySays(battle, unit, 'atHomeIn', { piece }) ? 'normal' : piece.ground;

function highest(field: Field, at: Point, counts: (piece: Piece) => boolean): number {
  let height = 0;
  for (const piece of field.pieces) {
    const { outline, solids } = bodyOfPiece(piece);
    if (!counts(piece) || distance(at, outline.centre) > outline.radius || clearance(outline, at) > 0) continue;
    for (const solid of solids) height = Math.max(height, heightOver(solid, at.x, at.z));
  }
  // Coarser than the grain, since Rapier works in single precision.
  return Math.round(height * 100) / 100;
}

const isSlope = (piece: Piece) => bodyOfPiece(piece).role === 'slope';

export const groundHeight = (field: Field, at: Point): number => highest(field, at, isSlope);

/** The height of whatever is under a point, roofs included. */
export const surfaceHeight = (field: Field, at: Point): number =>
  highest(field, at, (piece) => isSlope(piece) || isSolid(piece));

export function whyOffTable(battle: Battle, unit: Unit, at: Point): Refusal | undefined {
  const { width, depth } = battle.terms.field;
  const { radius } = bodyOf(battle, unit);
  const table = { from: { x: 0, z: 0 }, to: { x: width, z: depth } };
  if (encloses(table, at, radius)) return undefined;
  return refuse(
    `The base would be ${inches(distance(at, nearestIn(table, at, radius)))} inches over the edge of the table.`,
  );
}

/** Whether a unit can stand at a spot as far as terrain goes, and how. */
export function footingOnTerrain(battle: Battle, unit: Unit, at: Point): Footing | Refusal {
  const { field } = battle.terms;
  const { radius } = bodyOf(battle, unit);
  const overEdge = whyOffTable(battle, unit, at);
  if (overEdge) return overEdge;

  const under = field.pieces.filter((piece) => overlaps(bodyOfPiece(piece).outline, at, radius));
  const y = groundHeight(field, at);
  const standing = under.filter((piece) => isSolid(piece) && bodyOfPiece(piece).top > y);
  const perch = bestBy(standing, (piece) => bodyOfPiece(piece).top);
  if (perch) {
    const { role, outline, top } = bodyOfPiece(perch);
    if (role === 'platform' && supports(outline, at, radius)) return { y: top, perch, danger: null };
    const onTop = clearance(outline, at) < 0;
    return refuse(
      onTop
        ? `There is no flat room for the base on the ${perch.name} there.`
        : `The base would overlap the ${perch.name} by ${inches(radius - clearance(outline, at))} inches.`,
    );
  }

  const sheer = under.find((piece) => groundFor(battle, unit, piece) === 'sheer');
  if (sheer) return refuse(`${sheer.name} is Sheer terrain; a suit cannot stop in it.`);
  return { y, perch: null, danger: under.find((piece) => groundFor(battle, unit, piece) === 'dangerous') ?? null };
}

/** r.edges */
export function whyOccupied(battle: Battle, unit: Unit, at: Point): Refusal | undefined {
  for (const other of othersThan(battle, unit)) {
    const overlap = touchingDistance(battle, unit, other) - distance(at, other.pose);
    if (!within(overlap, 0))
      return refuse(`The base would overlap ${nameOf(battle, other)} by ${inches(overlap)} inches.`);
  }
  return undefined;
}

export const footingAt = (battle: Battle, unit: Unit, at: Point): Footing | Refusal =>
  whyOccupied(battle, unit, at) ?? footingOnTerrain(battle, unit, at);

/** The flat top that a unit now stands on, if any. */
export function perchOf(battle: Battle, unit: Unit): Piece | null {
  const footing = unit.pose.y > 0 ? footingOnTerrain(battle, unit, unit.pose) : null;
  return footing && 'perch' in footing ? footing.perch : null;
}
