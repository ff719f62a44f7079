import { bestBy } from '../../engine/collections';
import { type Refusal, refuse } from '../../engine/refusal';
import { distance, encloses, nearestIn, type Point, within } from '../../geometry/measure';
import { clearance, overlaps, supports } from '../../geometry/outline';
import { bodyOfPiece } from '../../geometry/piece';
import { heightOver } from '../../geometry/rays';
import { flightHeight, isInFlightPath } from '../air/heights';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { anySays, ask } from '../hooks/ask';
import type { Field, Piece } from '../terms';
import { standingField } from '../terrain/standing';
import { isBridged, waterAt } from '../terrain/water';
import { bodyOf, isAirborne, nameOf, othersThan, touchingDistance } from '../units';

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

const MILDEST_FIRST = ['normal', 'difficult', 'dangerous', 'sheer'] as const;

export function groundFor(battle: Battle, unit: Unit, piece: Piece): Piece['ground'] {
  if (piece.ground === 'normal') return 'normal';
  const answers = ask(battle, unit, 'groundIs', { piece });
  return MILDEST_FIRST.find((ground) => answers.some(({ value }) => value === ground)) ?? piece.ground;
}

export const whyAground = (battle: Battle, unit: Unit, path: Point[]): Refusal | undefined =>
  anySays(battle, unit, 'keepsToWater', {}) && path.some((at) => waterAt(standingField(battle), at).length === 0)
    ? refuse(`${nameOf(battle, unit)} cannot leave the water.`)
    : undefined;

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

function aloft(battle: Battle, unit: Unit, under: Piece[]): Footing | Refusal {
  const tall = under.find((piece) => isInFlightPath(battle, unit, bodyOfPiece(piece).top));
  if (tall) return refuse(`The ${tall.name} is too tall to fly low over.`);
  return { y: flightHeight(battle, unit.altitude), perch: null, danger: null };
}

/** Whether a unit can stand at a spot as far as terrain goes, and how. */
export function footingOnTerrain(battle: Battle, unit: Unit, at: Point): Footing | Refusal {
  const field = standingField(battle);
  const { radius } = bodyOf(battle, unit);
  const overEdge = whyOffTable(battle, unit, at) ?? whyAground(battle, unit, [at]);
  if (overEdge) return overEdge;

  const under = field.pieces.filter(
    (piece) => overlaps(bodyOfPiece(piece).outline, at, radius) && !isBridged(field, piece, at, radius),
  );
  if (isAirborne(unit)) return aloft(battle, unit, under);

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
  if (sheer)
    return refuse(
      sheer.ground === 'sheer'
        ? `${sheer.name} is Sheer terrain; a unit cannot stop in it.`
        : `${sheer.name} is closed to ${nameOf(battle, unit)}.`,
    );
  return { y, perch: null, danger: under.find((piece) => groundFor(battle, unit, piece) === 'dangerous') ?? null };
}

/** r.edges */
export function whyOccupied(
  battle: Battle,
  unit: Unit,
  at: Point,
  others = othersThan(battle, unit),
): Refusal | undefined {
  for (const other of others) {
    const overlap = touchingDistance(battle, unit, other) - distance(at, other.pose);
    if (!within(overlap, 0))
      return refuse(`The base would overlap ${nameOf(battle, other)} by ${inches(overlap)} inches.`);
  }
  return undefined;
}

/** Those that have grabbed a unit go where it goes, so they are never in its way. */
export const strangersTo = (battle: Battle, unit: Unit): Unit[] =>
  othersThan(battle, unit).filter(({ carrier }) => carrier !== unit.id);

export const footingAt = (battle: Battle, unit: Unit, at: Point): Footing | Refusal =>
  whyOccupied(battle, unit, at, strangersTo(battle, unit)) ?? footingOnTerrain(battle, unit, at);

/** The flat top that a unit now stands on, if any. */
export function perchOf(battle: Battle, unit: Unit): Piece | null {
  const footing = unit.pose.y > 0 ? footingOnTerrain(battle, unit, unit.pose) : null;
  return footing && 'perch' in footing ? footing.perch : null;
}
