import { range, sum } from '../../engine/collections';
import type { AttackPlan, DieToRoll, Force, Hit } from './attack';

export const EASY_DICE = 3;
export const MOST_STRAIN = 3;

/** r.extra-dice: in shooting, each die after the third is harder, and the sixth can score no critical. */
function targetsAt({ attack, situation, share }: AttackPlan, index: number) {
  const place = (share?.diceBefore ?? 0) + index + 1;
  const strain = situation.mode === 'shoot' ? Math.min(MOST_STRAIN, Math.max(0, place - EASY_DICE)) : 0;
  const canCrit = attack.critical !== null && situation.mode !== 'aimed' && strain < MOST_STRAIN;
  const critical = canCrit ? (attack.critical ?? 0) + strain : Infinity;
  return { needs: Math.min(6, attack.accuracy + strain), critical: critical <= 6 ? critical : null };
}

/** The attack pool, easiest die first, once the number of Shots is known. */
export function attackPool(plan: AttackPlan, shots: number): DieToRoll[] {
  const { modifiers, spares, smallest } = plan.attack;
  const changes = modifiers.map(({ value }) => value);
  const gross = shots + sum(changes.filter((change) => change > 0));
  const penalty = -sum(changes.filter((change) => change < 0));
  // A lost die is taken from the spares first (r.sniper).
  const spare = (spares.length > 0 ? gross : 0) - penalty;
  const count = Math.max(smallest, gross + Math.min(0, spare));
  return range(count).map((index) => ({ ...targetsAt(plan, index), bestOf: index < spare ? 2 : 1 }));
}

export const possibleShots = ({ attack }: AttackPlan): number[] =>
  attack.base === 'D6' ? [1, 2, 3, 4, 5, 6] : [attack.base];

export const largestPool = (plan: AttackPlan): number => attackPool(plan, Math.max(...possibleShots(plan))).length;

export const penetrates = (plan: AttackPlan): boolean => plan.penetration.length > 0;

export function forceOf(plan: AttackPlan, face: number): Force {
  if (!penetrates(plan) || face <= 3) return 1;
  return face <= 5 ? 2 : 3;
}

export function hitFrom(plan: AttackPlan, { needs, critical, damage }: DieToRoll, face: number): Hit | null {
  if (face < needs) return null;
  return { force: forceOf(plan, face), critical: critical !== null && face >= critical, ...(damage && { damage }) };
}

/** r.reduction: what these hits come to, before any cushion or Shield Break. */
export function damageOf(plan: AttackPlan, hits: Pick<Hit, 'damage'>[]): number {
  const whole = sum(hits.map(({ damage = plan.damage }) => damage));
  return Math.max(0, whole - sum(plan.absorbed.map(({ value }) => value)));
}

/** Splash is one plain hit that needs no roll (r.blast). */
export const SPLASH_HIT: Hit = { force: 1, critical: false };

/** Higher for a hit that the defender would sooner have rolled again: a critical, a hard one to block, an unlikely one. */
export const menaceOf = ({ critical, force }: Hit, { needs }: DieToRoll): number =>
  Number(critical) * 100 + force * 10 + needs;

/** What a Volley must roll before it is a shot at all. */
export const VOLLEY_ROLL = 4;
