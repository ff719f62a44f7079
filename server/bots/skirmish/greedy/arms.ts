import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { RangedWeapon } from '#shared/formats/weapon';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { whyDenied } from '#shared/skirmish/shooting/denial';
import { reload, switchWeapon } from '#shared/skirmish/shooting/handling';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { sheetOf } from '#shared/skirmish/units';
import { gunsOn, hasTag, isEquipped, isLoaded } from '#shared/skirmish/weapons';
import type { Deed } from './deed';
import { havingFired, rehearse } from './imagine';
import type { Mind } from './mind';
import { type Swivel, swivelTo } from './swivel';

/** A shot that a unit is thinking of, and the free turn that must come first if there is one. */
interface Aim {
  plan: AttackPlan;
  gain: number;
  swivel: Swivel | undefined;
}

export const gunsOf = (battle: Battle, unit: Unit): RangedWeapon[] =>
  gunsOn(sheetOf(battle, unit)).filter(
    (weapon) => isEquipped(unit, weapon) && isLoaded(unit, weapon) && !whyDenied(battle, unit, weapon),
  );

function aimsAt({ judge }: Mind, unit: Unit, weapon: RangedWeapon, enemy: Unit): Aim[] {
  const isAhead = hasInArc(judge.battle, unit, enemy.pose);
  const swivel = isAhead ? undefined : swivelTo(judge.battle, unit, enemy.pose);
  if (!isAhead && !swivel) return [];

  const shooter = swivel?.after ?? unit;
  const seen = judge.sees(shooter, enemy);
  const mayLob = hasTag(weapon, 'volley') && (!seen || seen.cover === 'obstructed');
  return [seen && judge.shot(shooter, weapon, seen), mayLob && judge.lob(shooter, weapon, enemy)].flatMap((shot) =>
    shot ? [{ plan: shot.plan, gain: shot.worth + judge.splash(shooter, shot.plan), swivel }] : [],
  );
}

/** The best shot with each gun that is ready, direct or lobbed. */
export function shots(mind: Mind, unit: Unit): Deed[] {
  const { battle } = mind.judge;
  return gunsOf(battle, unit).flatMap((weapon): Deed[] => {
    const best = bestBy(
      mind.enemies.flatMap((enemy) => aimsAt(mind, unit, weapon, enemy)),
      ({ gain }) => gain,
    );
    if (!best) return [];
    const { plan, gain, swivel } = best;
    const aimed = { unit: unit.id, weapon: weapon.id, targets: [{ unit: plan.target }] };
    const command = swivel?.command ?? { type: 'shoot', ...aimed, ...('volley' in plan.situation && { volley: true }) };
    return [{ command, speed: 'fast', gain, after: havingFired(battle, swivel?.after ?? unit, [plan]) }];
  });
}

/** Every reload and every switch of weapon. Their worth lies in how they leave the unit. */
export function handling({ judge: { battle } }: Mind, unit: Unit): Deed[] {
  return sheetOf(battle, unit).weapons.flatMap(({ id: weapon }) => {
    const reloading = { type: 'reload', unit: unit.id, weapon } as const;
    const switching = { type: 'switch-weapon', unit: unit.id, weapon } as const;
    const ways = [
      { command: reloading, plan: (by: Unit) => reload(battle, by, reloading) },
      { command: switching, plan: (by: Unit) => switchWeapon(battle, by, switching) },
    ];
    return ways.flatMap(({ command, plan }) => {
      const action = plan(unit);
      if (isRefusal(action)) return [];
      const after = rehearse(battle, unit, (play, double) => {
        const rehearsed = plan(double);
        if (!isRefusal(rehearsed)) rehearsed.take(play);
      });
      return [{ command, speed: action.speed, gain: 0, after }];
    });
  });
}
