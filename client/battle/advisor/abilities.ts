import { rankedBy } from '#shared/engine/collections';
import type { Unit } from '#shared/skirmish/battle';
import { offersTo, type OpenOffer } from '#shared/skirmish/hooks/offers';
import type { BattleView } from '#shared/skirmish/prompts';
import { compulsionOn } from '#shared/skirmish/turn/compulsion';
import { enemiesOf, gapBetween, nameOf } from '#shared/skirmish/units';
import { offer, type Offered } from './offer';

/** Any other is reached from its own target card. */
const TARGETS_LISTED = 3;

function using(battle: BattleView, unit: Unit, open: OpenOffer, target?: Unit, isNamed = false): Offered {
  const { id: rule, name, summary, left } = open;
  const label =
    name + (target && isNamed ? `: ${nameOf(battle, target)}` : '') + (left === null ? '' : `, ${left} left`);
  return {
    ...offer(battle, label, { type: 'use', unit: unit.id, rule, ...(target && { target: target.id }) }),
    summary,
  };
}

export const abilitiesOn = (battle: BattleView, unit: Unit, target: Unit): Offered[] =>
  offersTo(battle, unit)
    .filter(({ action }) => action.reach !== undefined)
    .map((open) => using(battle, unit, open, target));

/** One that needs an enemy is listed for the nearest that it reaches, or else once, with why it reaches none. */
export function abilitiesFor(battle: BattleView, unit: Unit): Offered[] {
  const enemies = rankedBy(enemiesOf(battle, unit), (enemy) => -gapBetween(battle, unit, enemy));
  return offersTo(battle, unit).flatMap((open) => {
    if (open.action.reach === undefined) return [using(battle, unit, open)];
    const legal = enemies.map((enemy) => using(battle, unit, open, enemy, true)).filter(({ refused }) => !refused);
    return legal.length > 0 ? legal.slice(0, TARGETS_LISTED) : [using(battle, unit, open, enemies[0])];
  });
}

export function compelledCharge(battle: BattleView, unit: Unit): Offered[] {
  const compulsion = !battle.grant && unit.seat === battle.seat && compulsionOn(battle, unit);
  if (!compulsion) return [];
  const summary = `${compulsion.source}: its first action must be a Charge. Ending the turn makes this one.`;
  return [{ ...offer(battle, 'Charge the nearest enemy', compulsion.charge), summary }];
}
