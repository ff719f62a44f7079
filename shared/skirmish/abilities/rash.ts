import { type Hooks, trait } from '../hooks/rule';

/** r.rash */
export const rashness = {
  mustCharge: () => true,
  hasAdvantage: ({ charging }) => charging,
  attackDice: ({ situation }) => situation.mode === 'melee' && situation.charge !== null && 1,
} satisfies Hooks;

export const rash = trait({
  id: 'rash',
  name: 'Rash',
  summary: 'If it can Charge, that is its first action. In a Charge it has the Advantage and one more die.',
  ...rashness,
});
