import { repair } from '../damage/damage';
import { counted } from '../figures';
import type { AttackFrame } from '../frames';
import { ask } from '../hooks/ask';
import { spend } from '../hooks/uses';
import { type BattleState, type Choice, note, type Play, rollTest } from '../play';
import { areEnemies, isFielded, nameOf, sheetOf, unitOf } from '../units';
import { damageOf } from './hits';
import { isHarmless, outcomeOf } from './outcome';
import { aboutAttack } from './plan';

/** r.reduction */
export function soften(play: Play, frame: AttackFrame): AttackFrame['at'] {
  const { plan, hits } = frame;
  const target = unitOf(play.state, plan.target);
  if (hits.length === 0 || isHarmless(frame)) return 'shield-break';
  for (const { source, value } of plan.absorbed) note(play, target, `takes ${value} less damage (${source}).`);

  if (plan.cushion && damageOf(plan, hits) >= plan.cushion.value.from) {
    const { needs, passed, failed } = plan.cushion.value;
    const test = { needs, passed: `${passed} less damage`, failed: `${failed} less damage` };
    frame.cushioned = rollTest(play, target, plan.cushion.source, test) ? passed : failed;
  }
  return 'mercy';
}

/** r.merciful: offered only when there is both something to give up and something to gain. */
export function offerMercy(state: BattleState, frame: AttackFrame): Choice<AttackFrame> {
  const about = aboutAttack(state, frame.plan);
  const { attacker, target, situation } = about;
  const { damage } = outcomeOf(frame);
  const isOpen =
    damage > 0 &&
    situation.mode !== 'splash' &&
    isFielded(attacker) &&
    areEnemies(state, attacker, target) &&
    attacker.integrity < sheetOf(state, attacker).integrity;
  const mercies = (isOpen ? ask(state, attacker, 'showsMercy', about) : []).map(({ source, value }) => ({
    id: 'spare',
    label: `Spare it (${source})`,
    detail: `No harm is done, and ${nameOf(state, attacker)} regains up to ${value.heals} Integrity. Once a battle.`,
    take(play: Play) {
      spend(attacker, value.use);
      note(play, attacker, `spares ${nameOf(state, target)} (${source}).`);
      repair(play, attacker, value.heals, source);
      return 'done' as const;
    },
  }));
  const strike = { id: 'strike', label: 'Deal the damage', take: () => 'shield-break' as const };
  const isWorthIt = attacker.integrity <= 2 && damage <= 2 && damage < target.integrity;
  return {
    seat: attacker.seat,
    question: `${nameOf(state, attacker)} is about to deal ${counted(damage, 'point')} of damage to ${nameOf(state, target)}.`,
    routine: false,
    options: isWorthIt ? [...mercies, strike] : [strike, ...mercies],
  };
}
