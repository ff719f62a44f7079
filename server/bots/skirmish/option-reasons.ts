import type { ChoicePrompt } from '#shared/engine/procedure';
import type { BattleFrame } from '#shared/skirmish/frames';

type Topic = BattleFrame['at'];

/** By the id of the option advised. `any` stands for every other option. */
type Reasons = { any: string } & Record<string, string>;

const ROLLING_AGAIN: Reasons = {
  reroll: 'That result is bad enough that a second roll can hardly be worse.',
  any: 'A second roll could well be worse, and the reroll keeps for later.',
};

/** The rules list their advised option first. This is the thinking behind that order, for a learner. */
const REASONS: Partial<Record<Topic, Reasons>> = {
  'first-turn': {
    any: 'The first turn takes the best ground and may fire first. Its price is that you start deploying before you see the enemy.',
  },
  'next-player': { any: 'The computer has no preference here. Whoever can reach the enemy soonest is a good pick.' },
  'attack-reroll': { any: 'A die that has missed has nothing to lose by being rolled again.' },
  'forced-reroll': { any: 'A hit that is rolled again may turn into a miss.' },
  'swap-die': {
    keep: 'A kept die is better saved for an attack on the enemy.',
    any: 'The kept die does more than the one that it replaces.',
  },
  'remove-hit': { any: 'A hit removed now does no harm for certain, though the attacker may play that die later.' },
  'shield-check': { any: 'Without the check, the shield is no help at all against this attack.' },
  'shield-reroll': {
    reroll: 'None of the shield’s dice blocks a hit, so there is nothing to lose.',
    any: 'They must all be rolled again together, which could lose a block that you already have.',
  },
  'block-reroll': { any: 'That die blocks nothing as it is, so there is nothing to lose.' },
  'assign-blocks': { any: 'A critical also cripples the unit, and may destroy it outright, so stop those first.' },
  mercy: {
    spare: 'Your unit is close to being destroyed, and this blow would not finish the enemy.',
    any: 'The damage is worth more than the repair, which keeps for a worse moment.',
  },
  'shield-break': {
    break:
      'A shield is worth giving up to stop a critical, heavy damage or the loss of the unit, or when it is worn out anyway.',
    any: 'The unit can bear this much, and the shield will add its dice against later attacks.',
  },
  'pick-critical': {
    fatal: 'That destroys it outright.',
    any: 'None of these destroys it, and the computer has no preference among them.',
  },
  'reroll-critical': ROLLING_AGAIN,
  'reroll-fate': ROLLING_AGAIN,
  'choose-part': {
    arm: 'Damage there does most to spoil its attacks.',
    weapons: 'Damage there does most to spoil its attacks.',
    any: 'Its weapons cannot be crippled any further, so another part must do.',
  },
  'stand-or-leave': { any: 'A unit that Falls Back gives up its ground, and its chance to strike.' },
  'melee-weapon': { any: 'A weapon that is ready for close combat gives the best chance of striking first.' },
  strike: { any: 'It does the most harm, counting both its damage and its chance to destroy.' },
  counter: { any: 'Whoever deals more damage wins the fight, and a unit that holds back deals none.' },
  'next-fight': { any: 'Each of these fights is still to come, so the order seldom matters.' },
  'fall-back': { any: 'The computer has no preference among the ways that are open.' },
  pursuit: { any: 'A second fight, with a die to the good, is a chance to finish the enemy before it can act.' },
  board: { any: 'A passenger travels at its carrier’s speed, and cannot be shot at on the way.' },
  'hold-on': {
    'let-go': 'The ride has brought it as far as it needs to go.',
    any: 'The ride is still taking it where it needs to go.',
  },
  'next-drift': { any: 'Losing an action usually costs less than a collision does.' },
};

/** Undefined for a choice that has no reasons written for it. */
export function reasonForOption({ topic }: ChoicePrompt, option: string): string | undefined {
  const reasons = REASONS[topic as Topic];
  return reasons && (Object.hasOwn(reasons, option) ? reasons[option] : reasons.any);
}
