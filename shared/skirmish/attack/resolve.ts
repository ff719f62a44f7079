import type { AttackFrame } from '../frames';
import type { Procedure } from '../play';
import { countHits, offerAttackReroll, rollAttack } from './attack-roll';
import { offerBlockReroll, offerBlocks, offerShieldCheck, offerShieldReroll, rollDefence } from './defence-roll';
import { applyDamage, offerParts, offerShieldBreak } from './harm';

/** One attack on one target, whether a shot, a blow or splash, in the order of r.sequence. */
export const attack: Procedure<AttackFrame> = {
  roll: rollAttack,
  'attack-reroll': { offer: offerAttackReroll },
  'count-hits': countHits,
  'shield-check': { offer: offerShieldCheck },
  defend: rollDefence,
  'shield-reroll': { offer: offerShieldReroll },
  'block-reroll': { offer: offerBlockReroll },
  'assign-blocks': { offer: offerBlocks },
  'shield-break': { offer: offerShieldBreak },
  damage: applyDamage,
  'choose-part': { offer: offerParts },
};
