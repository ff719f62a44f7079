import { rankedBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { forecast } from '#shared/skirmish/attack/forecast';
import type { BattleView } from '#shared/skirmish/prompts';
import { planShooting } from '#shared/skirmish/shooting/shoot';
import type { UnitId } from '#shared/skirmish/terms';
import { enemiesOf, unitOf } from '#shared/skirmish/units';
import { readyWeapons } from '#shared/skirmish/weapons';
import { offer } from './offer';

/** Each gun that is ready, with the enemies that it could hit, best first. One with no pick takes its best. */
export function adviseSalvo(battle: BattleView, id: UnitId, picks: Record<string, UnitId | null>) {
  const unit = unitOf(battle, id);
  const guns = readyWeapons(battle, unit)
    .filter(({ kind }) => kind === 'ranged')
    .map(({ id: weapon, name }) => {
      const reached = enemiesOf(battle, unit).flatMap(({ id: target }) => {
        const plans = planShooting(battle, unit, { type: 'shoot', unit: id, weapon, targets: [{ unit: target }] });
        return isRefusal(plans) ? [] : plans.map((plan) => ({ target, odds: forecast(battle, plan) }));
      });
      const targets = rankedBy(reached, ({ odds }) => odds.meanDamage);
      return { weapon, name, targets, target: Object.hasOwn(picks, weapon) ? picks[weapon] : targets[0]?.target };
    });
  const shots = guns.flatMap(({ weapon, target }) => (target ? [{ weapon, target }] : []));
  return { guns, fire: shots.length > 0 ? offer(battle, 'Fire', { type: 'salvo', unit: id, shots }) : null };
}
