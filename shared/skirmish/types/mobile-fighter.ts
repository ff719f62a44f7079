import { SUIT_LIKE, type UnitType } from './unit-type';

export const mobileFighter: UnitType = {
  ...SUIT_LIKE,
  name: 'Mobile Fighter',
  summary: 'Has three actions, one more melee die and easier blows, and may pursue a beaten foe once a turn.',
  points: 100,
  attackDice: ({ situation }) => situation.mode === 'melee' && 1,
  attackEasier: ({ situation }) => situation.mode === 'melee' && 1,
  pursues: () => true,
  adapt: ({ actions }) => ({ actions: actions + 1 }),
  problems: ({ weapons }) => [
    weapons.some(({ kind }) => kind === 'ranged') &&
      'is a Mobile Fighter, so it takes only melee weapons. Drop its guns',
  ],
};
