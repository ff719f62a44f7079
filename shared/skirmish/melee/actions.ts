import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Weapon } from '../../formats/weapon';
import { within } from '../../geometry/measure';
import { COVER_NAMES } from '../attack/explain';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { inches } from '../figures';
import { advance } from '../movement/actions';
import type { MovePlan } from '../movement/move-plan';
import { planMove } from '../movement/plan';
import type { Action } from '../play';
import { distanceAtScale } from '../scale';
import { whyDenied } from '../shooting/denial';
import { enemyInSight, enemyOnField } from '../sight/targets';
import { nameOf } from '../units';
import { hasTag, weaponOf, whyNotReady } from '../weapons';
import { meleeFrame, pairKey } from './engagement';
import { inMeleeRange } from './range';
import { engagementOf } from './stir';

const PIERCING_REACH = 12;

/** r.piercing */
function planPiercingStrike(
  battle: Battle,
  unit: Unit,
  command: CommandOf<'piercing-strike'>,
): { weapon: Weapon; run: MovePlan } | Refusal {
  const weapon = weaponOf(battle, unit, command.weapon);
  if (isRefusal(weapon)) return weapon;
  if (!hasTag(weapon, 'piercing-strike')) return refuse(`${weapon.name}: cannot make a Piercing Strike.`);
  const seen =
    whyNotReady(unit, weapon) ?? whyDenied(battle, unit, weapon) ?? enemyInSight(battle, unit, command.target);
  if (isRefusal(seen)) return seen;

  const { target, distance, cover } = seen;
  const name = nameOf(battle, target);
  const reach = distanceAtScale(battle.terms, PIERCING_REACH);
  if (!within(distance, reach)) return refuse(`${inches(distance)} inches away; a Piercing Strike reaches ${reach}.`);
  if (cover !== 'unobstructed')
    return refuse(`${name} is ${COVER_NAMES[cover]}; a Piercing Strike needs it Unobstructed.`);
  if (inMeleeRange(battle, unit, target)) return refuse(`${name} is in close combat range already.`);

  const run = planMove(battle, unit, 'move', target.pose, { inches: reach, reasons: ['Piercing Strike'] });
  if (isRefusal(run)) return run;
  return run.charges.includes(target.id) ? { weapon, run } : refuse(`Another enemy stops the run short of ${name}.`);
}

export function piercingStrike(battle: Battle, unit: Unit, command: CommandOf<'piercing-strike'>): Action | Refusal {
  const plan = planPiercingStrike(battle, unit, command);
  if (isRefusal(plan)) return plan;
  const piercing = { foe: command.target, weapon: plan.weapon };
  return { speed: 'slow', isCharge: true, take: (play) => advance(play, unit, plan.run, piercing) };
}

/** For units left locked together (r.fall-back-blocked). */
export function fight(battle: Battle, unit: Unit, command: CommandOf<'fight'>): Action | Refusal {
  const foe = enemyOnField(battle, unit, command.target);
  if (isRefusal(foe)) return foe;
  if (!inMeleeRange(battle, unit, foe)) return refuse(`${nameOf(battle, foe)} is not in close combat range.`);
  return {
    speed: 'fast',
    take(play) {
      play.call(meleeFrame([unit, foe], 'begin'));
      const resolved = [pairKey([unit, foe])];
      play.call({ ...engagementOf([unit, foe]), resolved });
    },
  };
}
