import { sum, unique } from '../../engine/collections';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { RangedWeapon } from '../../formats/weapon';
import { type AttackPlan, isShot } from '../attack/attack';
import { largestPool } from '../attack/hits';
import { aboutAttack, attackFrame, planAttack, shotsOf } from '../attack/plan';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { percent } from '../figures';
import type { FiringFrame } from '../frames';
import { anySays, whoSays } from '../hooks/ask';
import type { Action, Play, Procedure } from '../play';
import { isFielded, nameOf, unitOf } from '../units';
import { afterFiring, hasTag } from '../weapons';
import { aimAt, readyGun, type Shot } from './aim';
import { lobAt, volleyLands } from './volley';

const MOST_TARGETS = 3;

type Targets = CommandOf<'shoot'>['targets'];

/** Over how many targets a weapon's Shots may be shared (tag.multi-target, funnel.split). */
export function mostTargets(battle: Battle, unit: Unit, weapon: RangedWeapon): number {
  const shots = shotsOf(battle, unit, weapon);
  if (shots === 'D6') return 1;
  if (anySays(battle, unit, 'splitsFreely', {})) return shots;
  return hasTag(weapon, 'multi-target') ? MOST_TARGETS : 1;
}

function whyNotSplit(battle: Battle, unit: Unit, weapon: RangedWeapon, targets: Targets): Refusal | undefined {
  if (targets.length === 1 && targets[0]?.shots === undefined) return undefined;
  const [most, shots] = [mostTargets(battle, unit, weapon), shotsOf(battle, unit, weapon)];
  if (most === 1) return refuse(`${weapon.name}: cannot split its Shots.`);
  if (targets.length > most) return refuse(`${targets.length} targets; Shots split over ${most} at most.`);
  if (unique(targets.map((target) => target.unit)).length < targets.length) return refuse('Name each target once.');

  const shared = sum(targets.map((target) => target.shots ?? NaN));
  return shared === shots ? undefined : refuse(`Share out exactly ${shots} Shots, at least one a target.`);
}

/** r.zero-pool */
export function planShot(battle: Battle, shot: Shot): AttackPlan | Refusal {
  const [about, name] = [aboutAttack(battle, shot), nameOf(battle, { id: shot.target })];
  const [harmless] = whoSays(battle, about.attacker, 'cannotHarm', about);
  if (harmless) return refuse(`${shot.weapon.name}: cannot harm ${name} (${harmless}).`);

  const plan = planAttack(battle, shot);
  if (largestPool(plan) > 0) return plan;
  return refuse(`${name} is ${percent(shot.situation.hidden)} hidden: Obstructed, which takes this weapon’s only die.`);
}

/** One plan for each target, in the order of fire. */
export function planShooting(battle: Battle, unit: Unit, command: CommandOf<'shoot'>): AttackPlan[] | Refusal {
  const weapon = readyGun(battle, unit, command.weapon);
  if (isRefusal(weapon)) return weapon;
  const objection = whyNotSplit(battle, unit, weapon, command.targets);
  if (objection) return objection;

  const plans: AttackPlan[] = [];
  for (const { unit: target, shots } of command.targets) {
    const shot = (command.volley ? lobAt : aimAt)(battle, unit, weapon, target);
    if (isRefusal(shot)) return shot;
    if (command.snipe === false) shot.situation.sniping = false;
    if (shots !== undefined) shot.share = { shots, diceBefore: sum(plans.map(largestPool)) };
    const plan = planShot(battle, shot);
    if (isRefusal(plan)) return plan;
    plans.push(plan);
  }
  return plans;
}

export function fire(play: Play, unit: Unit, plans: AttackPlan[]): void {
  for (const { weapon, situation } of plans) {
    const left = afterFiring(weapon);
    if (left) unit.ammunition[weapon.id] = left;
    unit.turn.sniped ||= situation.mode === 'shoot' && situation.sniping;
  }
  const isLobbed = plans.some(({ situation }) => isShot(situation) && situation.volley);
  if (isLobbed && !volleyLands(play, unit)) return;

  const attacks = plans.map(({ attacker, target, weapon, situation, share }) => ({
    attacker,
    target,
    weapon,
    situation,
    ...(share && { share }),
  }));
  play.call({ kind: 'firing', at: 'next-target', attacks, rerollsUsed: [], rolled: [], hitRemoved: false });
}

export function shoot(battle: Battle, unit: Unit, command: CommandOf<'shoot'>): Action | Refusal {
  const plans = planShooting(battle, unit, command);
  return isRefusal(plans) ? plans : { speed: 'fast', take: (play) => fire(play, unit, plans) };
}

/** Each attack is planned afresh when its turn comes, since splash from the last may have changed its target. */
export const firing: Procedure<FiringFrame> = {
  'next-target'(play, frame) {
    const attack = frame.attacks.shift();
    if (attack && isFielded(unitOf(play.state, attack.target))) {
      const next = attackFrame(play.state, attack);
      const { attack: pool } = next.plan;
      pool.rerolls = pool.rerolls.filter((source) => !frame.rerollsUsed.includes(source));
      play.call(next);
    }
    // The frame outlasts its last attack, which reads from it what the earlier ones have used up.
    return attack ? 'next-target' : 'done';
  },
};
