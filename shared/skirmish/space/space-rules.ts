import type { Battle, Unit } from '../battle';
import type { ActionCommand } from '../commands';
import type { Rule } from '../hooks/rule';
import { distanceAtScale } from '../scale';
import { borneBy, findUnit, inSpace, isFielded } from '../units';

export const COVER_REACH = 6;

const UNDER_POWER: ActionCommand['type'][] = ['move', 'boost', 'flank', 'piercing-strike'];

export const isRiding = (unit: Unit): boolean => isFielded(unit) && unit.carrier !== null;

export const isStopped = (battle: Battle, unit: Unit): boolean =>
  inSpace(battle) && unit.drift === null && !isRiding(unit);

export const ridersOn = (battle: Battle, unit: Unit): Unit[] => borneBy(battle, unit).filter(isFielded);

/** It lets go of what it holds, and is let go of. */
export function loosenGrips(battle: Battle, unit: Unit): void {
  for (const rider of [...ridersOn(battle, unit), ...(isRiding(unit) ? [unit] : [])]) letGo(battle, rider);
}

/** It keeps the way that it had on it. */
export function letGo(battle: Battle, rider: Unit): void {
  rider.drift = findUnit(battle, rider.carrier)?.drift ?? null;
  rider.carrier = null;
}

export const spaceRules: Rule[] = [
  {
    name: 'Space',
    coverReach: ({ battle }) => inSpace(battle) && distanceAtScale(battle.terms, COVER_REACH),
    elevationDenied: ({ battle }) => inSpace(battle),
    volleyDenied: ({ battle }) => inSpace(battle),
    turnsFree: ({ battle, self }) => isStopped(battle, self),
  },
  {
    name: 'Grab On',
    shieldDenied: ({ self }) => isRiding(self),
    forbids: ({ self, command }) =>
      isRiding(self) && UNDER_POWER.includes(command.type) && 'is holding on, and can let go only in Upkeep',
  },
];
