import { sheetOf } from '../units';
import { hasTag } from '../weapons';
import { MACHINE_LIKE, type UnitType } from './unit-type';

export const infantry: UnitType = {
  ...MACHINE_LIKE,
  name: 'Infantry',
  summary: 'A squad sees all round, turns for nothing and takes no criticals.',
  build: { shape: 'cluster', height: 0.5, base: 60 },
  chart: null,
  innate: ['small'],
  seesAllRound: () => true,
  turnsFree: () => true,
  neverExplodes: () => true,
  brawls: ({ battle, foe }) => sheetOf(battle, foe).type === 'infantry',
  problems: ({ integrity, squad, weapons }) => [
    integrity !== 1 && 'is a squad, so its Integrity must be 1',
    squad === null && 'must be a Command, Rifle or Heavy Weapons Squad',
    weapons.filter((weapon) => weapon.kind === 'ranged' && !hasTag(weapon, 'small-arms')).length >
      Number(squad === 'heavy') && 'has too many heavy weapons: a Heavy Weapons Squad takes one, and other squads none',
  ],
};
