import { awaitsLocation, rollLocation } from '../damage/locations';
import type { AttackFrame } from '../frames';
import type { Play, Procedure } from '../play';
import { unitOf } from '../units';
import { countHits, offerAttackReroll, rollAttack } from './attack-roll';
import { offerChartReroll, offerCriticals } from './critical-hits';
import { offerBlockReroll, offerBlocks, offerShieldCheck, offerShieldReroll, rollDefence } from './defence-roll';
import { deflect, dodge } from './evasion';
import { applyDamage, offerParts, offerShieldBreak } from './harm';
import { offerBankedDice, offerForcedReroll, offerRemoval } from './meddling';
import { rollMoreDice } from './more-dice';
import { planAttack } from './plan';
import { offerMercy, soften } from './softening';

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
  'more-dice': rollMoreDice,
  'forced-reroll': { offer: offerForcedReroll },
  'swap-die': { offer: offerBankedDice },
  'count-hits': countHits,
  'remove-hit': { offer: offerRemoval },
  dodge,
  deflect,
  locate,
  'shield-check': { offer: offerShieldCheck },
  defend: rollDefence,
  'shield-reroll': { offer: offerShieldReroll },
  'block-reroll': { offer: offerBlockReroll },
  'assign-blocks': { offer: offerBlocks },
  soften,
  mercy: { offer: offerMercy },
  'shield-break': { offer: offerShieldBreak },
  damage: applyDamage,
  'pick-critical': { offer: offerCriticals },
  'reroll-critical': { offer: offerChartReroll },
  'choose-part': { offer: offerParts },
};
