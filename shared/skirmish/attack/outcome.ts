import type { AttackFrame } from '../frames';
import { criticalsAmong } from './blocks';
import { damageOf } from './hits';
import type { Outcome } from './odds';

export const isHarmless = ({ plan: { situation } }: AttackFrame): boolean =>
  situation.mode === 'melee' && situation.harmless;

/** damage.shield-break */
export const afterShieldBreak = ({ damage }: Pick<Outcome, 'damage'>): Outcome => ({
  damage: Math.floor(damage / 2),
  criticals: 0,
});

/** r.reduction: what the hits that are left will do. */
export function outcomeOf(frame: AttackFrame, shieldBroken = frame.shieldBroken): Outcome {
  const { plan, hits, cushioned } = frame;
  if (plan.situation.mode === 'aimed') return { damage: 0, criticals: shieldBroken ? 0 : hits.length };
  const damage = damageOf(plan, hits) - cushioned;
  if (shieldBroken) return afterShieldBreak({ damage });
  return { damage, criticals: damage > 0 ? criticalsAmong(hits) : 0 };
}
