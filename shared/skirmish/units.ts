import type { Seat } from '../engine/game';
import { present } from '../engine/present';
import type { Miniature } from '../formats/miniature';
import { distance, type Pose, within } from '../geometry/measure';
import { clearance } from '../geometry/outline';
import { bodyOfPiece } from '../geometry/piece';
import type { Body } from '../geometry/silhouette';
import type { Battle, Side, Unit } from './battle';
import { baseRadius, distanceAtScale, heightAtScale } from './scale';
import { teamOf } from './teams';
import type { Force, Sheet, UnitId } from './terms';
import { sheetOfPiece, standInFor } from './terrain/stand-in';
import { isPieceId, pieceOf } from './terrain/structures';

export const findUnit = (battle: Battle, id: UnitId | null | undefined): Unit | undefined =>
  battle.units.find((unit) => unit.id === id);

/** A terrain piece that is shot at or flown into has a stand-in, so that one attack procedure serves both. */
export const unitOf = (battle: Battle, id: UnitId): Unit =>
  findUnit(battle, id) ?? standInFor(battle, pieceOf(battle.terms, id));

export const sheetOf = ({ terms }: Battle, { id }: Pick<Unit, 'id'>): Sheet =>
  terms.sheets[id] ?? sheetOfPiece(pieceOf(terms, id));

export const miniatureOf = ({ terms }: Battle, { id }: Pick<Unit, 'id'>): Miniature =>
  present(terms.sheets[id], 'a sheet').miniature;

export const nameOf = (battle: Battle, unit: Pick<Unit, 'id'>): string => sheetOf(battle, unit).name;

export const sideOf = (battle: Battle, seat: Seat): Side => present(battle.sides[seat], 'a side');

export const forceOf = ({ terms }: Battle, seat: Seat): Force => present(terms.forces[seat], 'a force');

export const isFielded = (unit: Unit): boolean => unit.status === 'fielded';

/** It is on the field, or is a wreck with a last action to take. */
export const canTakeAim = (battle: Battle, unit: Unit): boolean => isFielded(unit) || battle.grant?.unit === unit.id;

export const fielded = (battle: Battle): Unit[] => battle.units.filter(isFielded);

export const fieldedBy = (battle: Battle, seat: Seat): Unit[] => fielded(battle).filter((unit) => unit.seat === seat);

/** It is on the field, or may yet come to it. */
export const isInPlay = ({ status }: Unit): boolean =>
  status !== 'destroyed' && status !== 'fled' && status !== 'withdrawn';

export const areEnemies = (battle: Pick<Battle, 'terms'>, a: Pick<Unit, 'seat'>, b: Pick<Unit, 'seat'>): boolean =>
  teamOf(battle, a.seat) !== teamOf(battle, b.seat);

export const isAirborne = ({ altitude }: Unit): boolean => altitude === 'high' || altitude === 'low';

export const inSpace = ({ terms }: Pick<Battle, 'terms'>): boolean => terms.field.theatre === 'space';

/** Those aboard it, swarms included, and those that have grabbed it. */
export const borneBy = (battle: Battle, { id }: Unit): Unit[] => battle.units.filter(({ carrier }) => carrier === id);

export const othersThan = (battle: Battle, self: Unit): Unit[] =>
  battle.units.filter((unit) => isFielded(unit) && unit.id !== self.id);

export const enemiesOf = (battle: Battle, self: Unit): Unit[] =>
  othersThan(battle, self).filter((unit) => areEnemies(battle, unit, self));

export const friendsOf = (battle: Battle, self: Unit): Unit[] =>
  othersThan(battle, self).filter((unit) => !areEnemies(battle, unit, self));

export function bodyOf(battle: Battle, unit: Pick<Unit, 'id' | 'pose'>): Body & { name: string } {
  const { name, build } = sheetOf(battle, unit);
  const { shape, height, base } = build;
  return {
    name,
    pose: unit.pose,
    radius: baseRadius(battle.terms, base),
    height: heightAtScale(battle.terms, height),
    shape,
  };
}

/** The same unit as it would be somewhere else, for trying a move out. */
export const posed = (unit: Unit, pose: Pose): Unit => ({ ...unit, pose });

/** The battle as it would be if this unit, posed or armed otherwise, took the place of its real self. */
export const withUnit = <B extends Battle>(battle: B, unit: Unit): B => ({
  ...battle,
  units: battle.units.map((other) => (other.id === unit.id ? unit : other)),
});

export const touchingDistance = (battle: Battle, a: Unit, b: Unit): number =>
  bodyOf(battle, a).radius + bodyOf(battle, b).radius;

/** r.air-range */
export const HIGH_RANGE = 48;

export const isOnlyOneHigh = (a: Unit, b: Unit): boolean => (a.altitude === 'high') !== (b.altitude === 'high');

/** Ranges and radii run level, between the nearest edges of the bases (r.measure). */
export function gapBetween(battle: Battle, a: Unit, b: Unit): number {
  if (isOnlyOneHigh(a, b)) return HIGH_RANGE;
  const [unit, other] = isPieceId(a.id) ? [b, a] : [a, b];
  const gap = isPieceId(other.id)
    ? clearance(bodyOfPiece(pieceOf(battle.terms, other.id)).outline, unit.pose) - bodyOf(battle, unit).radius
    : distance(a.pose, b.pose) - touchingDistance(battle, a, b);
  return Math.max(0, gap);
}

/** The other units within one of the book's distances, which shrink at micro-scale. */
export const unitsWithin = (battle: Battle, self: Unit, inches: number): Unit[] =>
  othersThan(battle, self).filter((unit) =>
    within(gapBetween(battle, self, unit), distanceAtScale(battle.terms, inches)),
  );
