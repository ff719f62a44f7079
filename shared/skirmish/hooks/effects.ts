import type { Effect, Unit } from '../battle';
import type { Consequence } from './consequence';
import type { ListedRule, Offer } from './rule';

export const isUnder = ({ effects }: Unit, { id }: Pick<Effect, 'id'>): boolean =>
  effects.some((effect) => effect.id === id);

export const begin = ({ id: unit }: Unit, { id, lasting }: ListedRule): Consequence => ({
  type: 'effect',
  unit,
  effect: { id, until: lasting ? 'ended' : 'turn-end' },
});

export const end = ({ id: unit }: Unit, { id }: Pick<Effect, 'id'>): Consequence => ({ type: 'end-effect', unit, id });

interface Affliction {
  effect: ListedRule;
  reach: number;
  needs: number;
  hit: string;
  miss: string;
}

/** r.targeted: a Fast action that, on a roll, leaves an effect on an enemy until the end of its next turn. */
export const afflict = ({ effect, reach, needs, hit, miss }: Affliction): Offer => ({
  speed: 'fast',
  reach,
  consequences: (self, target) => [
    {
      type: 'test',
      unit: self.id,
      needs,
      pass: { outcome: hit, consequences: [begin(target, effect)] },
      fail: { outcome: miss, consequences: [] },
    },
  ],
});

export const holding = (id: string, name: string): ListedRule => ({
  id,
  name,
  summary: 'It has no actions in its next turn. It still Drifts, and defends itself.',
  losesTurn: () => true,
  forbids: ({ battle, self }) => battle.seat === self.seat && 'is held, and can do nothing this turn',
});
