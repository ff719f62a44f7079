import { awaitsLocation, rollLocation } from '../damage/locations';
import type { AttackFrame } from '../frames';
import type { Play, Procedure } from '../play';
import { unitOf } from '../units';
import { countHits, offerAttackReroll, rollAttack } from './attack-roll';
import { offerBlockReroll, offerBlocks, offerShieldCheck, offerShieldReroll, rollDefence } from './defence-roll';
import { applyDamage, offerParts, offerShieldBreak } from './harm';
import { offerBankedDice, offerForcedReroll, offerRemoval } from './meddling';
import { planAttack } from './plan';

/** armour.shot-location */
function locate(play: Play, frame: AttackFrame): AttackFrame['at'] | 'done' {
  const { plan, hits } = frame;
  const target = unitOf(play.state, plan.target);
  if (hits.length === 0) return 'done';
  if (awaitsLocation(play.state, plan)) {
    const location = rollLocation(play, target);
    frame.plan = { ...plan, location, armour: planAttack(play.state, { ...plan, location }).armour };
  }
  return 'shield-check';
}

/** One attack on one target, whether a shot, a blow or splash, in the order of r.sequence. */
export const attack: Procedure<AttackFrame> = {
  roll: rollAttack,
  'attack-reroll': { offer: offerAttackReroll },
  'forced-reroll': { offer: offerForcedReroll },
  'swap-die': { offer: offerBankedDice },
  'count-hits': countHits,
  'remove-hit': { offer: offerRemoval },
  locate,
  'shield-check': { offer: offerShieldCheck },
  defend: rollDefence,
  'shield-reroll': { offer: offerShieldReroll },
  'block-reroll': { offer: offerBlockReroll },
  'assign-blocks': { offer: offerBlocks },
  'shield-break': { offer: offerShieldBreak },
  damage: applyDamage,
  'choose-part': { offer: offerParts },
};
