import { sum, unique } from '../../engine/collections';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { RangedWeapon } from '../../formats/weapon';
import type { AttackPlan } from '../attack/attack';
import { largestPool } from '../attack/hits';
import { aboutAttack, planAttack, shotsOf } from '../attack/plan';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { counted, percent } from '../figures';
import { anySays, ask, totalOf, whoSays } from '../hooks/ask';
import { type Action, note } from '../play';
import { nameOf } from '../units';
import { hasTag } from '../weapons';
import { aimAt, readyGun, type Shot } from './aim';
import { shootingFrame } from './firing';
import { lobAt } from './volley';

const MOST_TARGETS = 3;

type Targets = CommandOf<'shoot'>['targets'];

/** Over how many targets a weapon's Shots may be shared (tag.multi-target, funnel.split). */
export function mostTargets(battle: Battle, unit: Unit, weapon: RangedWeapon): number {
  const shots = shotsOf(battle, unit, weapon);
  if (shots === 'D6') return 1;
  if (anySays(battle, unit, 'splitsFreely', {})) return shots;
  const granted = ask(battle, unit, 'splitsOver', { weapon }).map(({ value }) => value);
  return Math.max(hasTag(weapon, 'multi-target') ? MOST_TARGETS : 1, ...granted);
}

export const mostExtraShots = (battle: Battle, unit: Unit, weapon: RangedWeapon): number =>
  totalOf(ask(battle, unit, 'mayAddShots', { weapon }));

function whyNotAdd(battle: Battle, unit: Unit, weapon: RangedWeapon, extraShots = 0): Refusal | undefined {
  const most = mostExtraShots(battle, unit, weapon);
  if (extraShots <= most) return undefined;
  return refuse(`${weapon.name}: ${most === 0 ? 'cannot add Shots' : `can add ${counted(most, 'Shot')} at most`}.`);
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
  const objection =
    whyNotSplit(battle, unit, weapon, command.targets) ?? whyNotAdd(battle, unit, weapon, command.extraShots);
  if (objection) return objection;

  const plans: AttackPlan[] = [];
  for (const { unit: target, shots } of command.targets) {
    const shot = (command.volley ? lobAt : aimAt)(battle, unit, weapon, target);
    if (isRefusal(shot)) return shot;
    if (command.snipe === false) shot.situation.sniping = false;
    if (command.extraShots) shot.situation.extraShots = command.extraShots;
    if (shots !== undefined) shot.share = { shots, diceBefore: sum(plans.map(largestPool)) };
    const plan = planShot(battle, shot);
    if (isRefusal(plan)) return plan;
    plans.push(plan);
  }
  return plans;
}

export function shoot(battle: Battle, unit: Unit, command: CommandOf<'shoot'>): Action | Refusal {
  const plans = planShooting(battle, unit, command);
  if (isRefusal(plans)) return plans;
  const helps = plans.slice(0, 1).flatMap(({ weapon }) => whoSays(battle, unit, 'splitsOver', { weapon }));
  return {
    speed: 'fast',
    take(play) {
      for (const source of helps) note(play, unit, `uses ${source}.`);
      play.call(shootingFrame(play.state, unit, [plans], command.extraShots));
    },
  };
}
