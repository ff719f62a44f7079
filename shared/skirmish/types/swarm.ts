import { unique } from '../../engine/collections';
import { MACHINE_LIKE, type UnitType } from './unit-type';

export const swarm: UnitType = {
  ...MACHINE_LIKE,
  name: 'Funnel swarm',
  summary:
    'Has a Shot for each funnel left, to share among any targets in range. It ignores morale, Orders and criticals.',
  build: { shape: 'cluster', height: 1.2, base: 60 },
  chart: null,
  innate: ['small', 'aircraft', 'vtol'],
  crewed: false,
  seesAllRound: () => true,
  shots: ({ self, weapon }) => weapon.kind === 'ranged' && self.integrity,
  splitsFreely: () => true,
  rangeIsLimit: () => true,
  neverEquipped: () => true,
  neverExplodes: () => true,
  adapt: ({ weapons }) => ({
    weapons: weapons.map((weapon) => ({
      ...weapon,
      mount: 'mounted',
      tags: unique([...weapon.tags, 'limited-ammo' as const]),
    })),
  }),
  problems: ({ parent }) => [
    parent === null && 'is a swarm, which comes only with a unit that has a launcher. Remove it',
  ],
};
