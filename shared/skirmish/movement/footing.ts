import { type Refusal, refuse } from '../../engine/refusal';
import { distance, encloses, nearestIn, type Point, within } from '../../geometry/measure';
import { clearance } from '../../geometry/outline';
import { flightHeight, isInFlightPath } from '../air/heights';
import type { Battle, Unit } from '../battle';
import { inches } from '../figures';
import { anySays, ask } from '../hooks/ask';
import type { Piece } from '../terms';
import { blocksTouching, type PieceBlock } from '../terrain/near';
import { standingField } from '../terrain/standing';
import { isBridged, waterAt } from '../terrain/water';
import { bodyOf, isAirborne, nameOf, othersThan, touchingDistance } from '../units';
import { bears, blockBeneath, groundHeight, isOverhead, standsAt, surfaceHeight } from './levels';

export interface Footing {
  y: number;
  /** The flat top that it stands on, if any. */
  perch: PieceBlock | null;
  /** The dangerous piece that it stands in, if any. */
  danger: Piece | null;
}

const MILDEST_FIRST = ['normal', 'difficult', 'dangerous', 'sheer'] as const;

/** No rule makes normal ground anything else. */
export const isRough = ({ ground }: Piece): boolean => ground !== 'normal';

export function groundFor(battle: Battle, unit: Unit, piece: Piece): Piece['ground'] {
  if (!isRough(piece)) return 'normal';
  const answers = ask(battle, unit, 'groundIs', { piece });
  return MILDEST_FIRST.find((ground) => answers.some(({ value }) => value === ground)) ?? piece.ground;
}

export const whyAground = (battle: Battle, unit: Unit, path: Point[]): Refusal | undefined =>
  anySays(battle, unit, 'keepsToWater', {}) && path.some((at) => waterAt(standingField(battle), at).length === 0)
    ? refuse(`${nameOf(battle, unit)} cannot leave the water.`)
    : undefined;

export function whyOffTable(battle: Battle, unit: Unit, at: Point): Refusal | undefined {
  const { width, depth } = battle.terms.field;
  const { radius } = bodyOf(battle, unit);
  const table = { from: { x: 0, z: 0 }, to: { x: width, z: depth } };
  if (encloses(table, at, radius)) return undefined;
  return refuse(
    `The base would be ${inches(distance(at, nearestIn(table, at, radius)))} inches over the edge of the table.`,
  );
}

function aloft(battle: Battle, unit: Unit, under: PieceBlock[]): Footing | Refusal {
  const tall = under.find(({ top }) => isInFlightPath(battle, unit, top));
  if (tall) return refuse(`The ${tall.piece.name} is too tall to fly low over.`);
  return { y: flightHeight(battle, unit.altitude), perch: null, danger: null };
}

function whyNoRoomOn(perch: PieceBlock, at: Point, radius: number): Refusal | undefined {
  if (bears(perch, at, radius)) return undefined;
  const outside = clearance(perch.outline, at);
  return refuse(
    outside < 0
      ? `There is no flat room for the base on the ${perch.piece.name} there.`
      : `The base would overlap the ${perch.piece.name} by ${inches(radius - outside)} inches.`,
  );
}

/** Whether a unit can stand at a spot as far as terrain goes, and how. */
export function footingOnTerrain(battle: Battle, unit: Unit, at: Point): Footing | Refusal {
  const field = standingField(battle);
  const body = bodyOf(battle, unit);
  const overEdge = whyOffTable(battle, unit, at) ?? whyAground(battle, unit, [at]);
  if (overEdge) return overEdge;

  const under = blocksTouching(field, at, body.radius).filter(({ piece }) => !isBridged(field, piece, at, body.radius));
  if (isAirborne(unit)) return aloft(battle, unit, under);

  const ground = groundHeight(field, at);
  const perch = blockBeneath(field, body, at, ground, under) ?? null;
  const noRoom = perch && whyNoRoomOn(perch, at, body.radius);
  if (noRoom) return noRoom;

  const isUnderfoot = (block: PieceBlock) =>
    perch ? block === perch || standsAt(block, perch.top) : !isOverhead(field, block, ground, body.height);
  const underfoot = under.filter(isUnderfoot).map(({ piece }) => piece);
  const sheer = underfoot.find((piece) => groundFor(battle, unit, piece) === 'sheer');
  if (sheer)
    return refuse(
      sheer.ground === 'sheer'
        ? `${sheer.name} is Sheer terrain; a unit cannot stop in it.`
        : `${sheer.name} is closed to ${nameOf(battle, unit)}.`,
    );
  const danger = underfoot.find((piece) => groundFor(battle, unit, piece) === 'dangerous') ?? null;
  return { y: perch?.top ?? ground, perch, danger };
}

/** How high a unit would be at a spot, which may be under a roof. Where it cannot stand, the top of what is there. */
export function levelAt(battle: Battle, unit: Unit, at: Point): number {
  const footing = isAirborne(unit) ? null : footingOnTerrain(battle, unit, at);
  return footing && 'y' in footing ? footing.y : surfaceHeight(standingField(battle), at);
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
export function perchOf(battle: Battle, unit: Unit): PieceBlock | null {
  const footing = unit.pose.y > 0 ? footingOnTerrain(battle, unit, unit.pose) : null;
  return footing && 'perch' in footing ? footing.perch : null;
}
