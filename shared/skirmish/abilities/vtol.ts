import type { Unit } from '../battle';
import type { Gait } from '../events';
import type { Consequence } from '../hooks/consequence';
import { ability, type ListedRule } from '../hooks/rule';
import { isAirborne, sheetOf } from '../units';

const UNDER_POWER: Gait[] = ['move', 'boost', 'bomb-run', 'flee'];

const hovering: ListedRule = {
  id: 'hovering',
  name: 'Hovering',
  summary: 'Need not Drift, and may turn on the spot. A Move or Boost ends it.',
  lasting: true,
  hovers: () => true,
  afterMove: ({ self, gait }) =>
    (UNDER_POWER.includes(gait) || self.altitude === 'landed') && [
      { type: 'end-effect', unit: self.id, id: 'hovering' },
    ],
};

const startHovering = ({ id: unit }: Unit): Consequence[] => [
  { type: 'effect', unit, effect: { id: hovering.id, until: 'ended' } },
];

export const vtol = ability({
  id: 'vtol',
  name: 'VTOL',
  points: 10,
  summary:
    'Lands anywhere, and turns out of its arc at the usual cost. Fast action: it hovers, with no Drift, until it next moves.',
  liftsVertically: () => true,
  effect: hovering,
  // r.swarm: a swarm leaves its launcher hovering.
  afterMove: ({ battle, self, gait }) =>
    gait === 'carried' && sheetOf(battle, self).parent !== null && isAirborne(self) && startHovering(self),
  action: {
    name: 'Hover',
    speed: 'fast',
    applies: ({ self }) => isAirborne(self) && !self.effects.some(({ id }) => id === hovering.id),
    consequences: startHovering,
  },
});
