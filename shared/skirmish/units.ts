import type { Seat } from '../engine/game';
import { present } from '../engine/present';
import { distance, within, type Pose } from '../geometry/measure';
import type { Body } from '../geometry/silhouette';
import type { Battle, Side, Unit } from './battle';
import { baseRadius, distanceAtScale, heightAtScale } from './scale';
import type { Force, Sheet, UnitId } from './terms';

export const findUnit = (battle: Battle, id: UnitId | null | undefined): Unit | undefined =>
  battle.units.find((unit) => unit.id === id);

export const unitOf = (battle: Battle, id: UnitId): Unit => present(findUnit(battle, id), `the unit ${id}`);

export const sheetOf = ({ terms }: Battle, { id }: Pick<Unit, 'id'>): Sheet => present(terms.sheets[id], 'a sheet');

export const nameOf = (battle: Battle, unit: Pick<Unit, 'id'>): string => sheetOf(battle, unit).name;

export const sideOf = (battle: Battle, seat: Seat): Side => present(battle.sides[seat], 'a side');

export const forceOf = ({ terms }: Battle, seat: Seat): Force => present(terms.forces[seat], 'a force');

export const isFielded = (unit: Unit): boolean => unit.status === 'fielded';

export const fielded = (battle: Battle): Unit[] => battle.units.filter(isFielded);

export const fieldedBy = (battle: Battle, seat: Seat): Unit[] => fielded(battle).filter((unit) => unit.seat === seat);

export const areEnemies = (a: Pick<Unit, 'seat'>, b: Pick<Unit, 'seat'>): boolean => a.seat !== b.seat;

export const othersThan = (battle: Battle, self: Unit): Unit[] =>
  battle.units.filter((unit) => isFielded(unit) && unit.id !== self.id);

export const enemiesOf = (battle: Battle, self: Unit): Unit[] =>
  othersThan(battle, self).filter((unit) => areEnemies(unit, self));

export const friendsOf = (battle: Battle, self: Unit): Unit[] =>
  othersThan(battle, self).filter((unit) => !areEnemies(unit, self));

export function bodyOf(battle: Battle, unit: Pick<Unit, 'id' | 'pose'>): Body {
  const { shape, height, base } = sheetOf(battle, unit).build;
  return {
    pose: unit.pose,
    radius: baseRadius(battle.terms, base),
    height: heightAtScale(battle.terms, height),
    shape,
  };
}

/** The same unit as it would be somewhere else, for trying a move out. */
export const posed = (unit: Unit, pose: Pose): Unit => ({ ...unit, pose });

export const touchingDistance = (battle: Battle, a: Unit, b: Unit): number =>
  bodyOf(battle, a).radius + bodyOf(battle, b).radius;

/** Ranges and radii run level, between the nearest edges of the bases (r.measure). */
export const gapBetween = (battle: Battle, a: Unit, b: Unit): number =>
  Math.max(0, distance(a.pose, b.pose) - touchingDistance(battle, a, b));

/** The other units within one of the book's distances, which shrink at micro-scale. */
export const unitsWithin = (battle: Battle, self: Unit, inches: number): Unit[] =>
  othersThan(battle, self).filter((unit) =>
    within(gapBetween(battle, self, unit), distanceAtScale(battle.terms, inches)),
  );
