import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import { within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { inches } from '../figures';
import { note, type Action } from '../play';
import { distanceAtScale } from '../scale';
import { enemyInSight } from '../sight/targets';
import { nameOf } from '../units';
import { listedRulesOf } from './ask';
import type { ListedRule, Offer } from './rule';

export const offersTo = (battle: Battle, unit: Unit): (ListedRule & { action: Offer })[] =>
  listedRulesOf(battle, unit).flatMap(({ rule }) =>
    rule.action && rule.action.applies?.({ battle, self: unit }) !== false
      ? [{ ...rule, name: rule.action.name ?? rule.name, action: rule.action }]
      : [],
  );

function targetOf(battle: Battle, unit: Unit, name: string, { reach }: Offer, id?: string): Unit | Refusal {
  if (reach === undefined) return unit;
  const seen = enemyInSight(battle, unit, id);
  if (isRefusal(seen)) return seen;
  const limit = distanceAtScale(battle.terms, reach);
  return within(seen.distance, limit)
    ? seen.target
    : refuse(`${inches(seen.distance)} inches away; ${name} reaches ${limit}.`);
}

/** turn.active-ability */
export function invokeRule(battle: Battle, unit: Unit, command: CommandOf<'use'>): Action | Refusal {
  const rule = offersTo(battle, unit).find(({ id }) => id === command.rule);
  if (!rule) return refuse(`${nameOf(battle, unit)} has no such ability to use.`);
  const { name, action } = rule;
  const objection = action.whyNot?.({ battle, self: unit });
  if (objection) return refuse(objection);
  const target = targetOf(battle, unit, name, action, command.target);
  if (isRefusal(target)) return target;

  return {
    speed: action.speed,
    take(play) {
      note(play, unit, target === unit ? `uses ${name}.` : `uses ${name} on ${nameOf(battle, target)}.`);
      play.call({ kind: 'consequences', at: 'next', source: name, queue: action.consequences(unit, target) });
    },
  };
}
