import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import { within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { inches } from '../figures';
import { canBeShaken } from '../morale/checks';
import { note, type Action } from '../play';
import { distanceAtScale } from '../scale';
import { enemyInSight, enemyOnField } from '../sight/targets';
import { nameOf } from '../units';
import { listedRulesOf } from './ask';
import type { Offer } from './rule';
import { spend, usesLeft } from './uses';

export interface OpenOffer {
  id: string;
  name: string;
  summary: string;
  action: Offer;
  /** Null if it can be used without end. */
  left: number | null;
}

export const offersTo = (battle: Battle, unit: Unit): OpenOffer[] =>
  listedRulesOf(battle, unit).flatMap(({ rule, taken }) =>
    [rule.action ?? []]
      .flat()
      .filter(({ applies }) => applies?.({ battle, self: unit }) !== false)
      .map((action) => ({
        id: action.id ?? rule.id,
        name: action.name ?? rule.name,
        summary: action.summary ?? rule.summary,
        action,
        left: action.use ? usesLeft(unit, action.use, taken.level) : null,
      })),
  );

function targetOf(battle: Battle, unit: Unit, name: string, { reach }: Offer, id?: string): Unit | Refusal {
  if (reach === undefined) return unit;
  if (reach === 'anywhere') return enemyOnField(battle, unit, id);
  const seen = enemyInSight(battle, unit, id);
  if (isRefusal(seen)) return seen;
  const limit = distanceAtScale(battle.terms, reach);
  return within(seen.distance, limit)
    ? seen.target
    : refuse(`${inches(seen.distance)} inches away; ${name} reaches ${limit}.`);
}

/** turn.active-ability */
export function invokeRule(battle: Battle, unit: Unit, command: CommandOf<'use'>): Action | Refusal {
  const offer = offersTo(battle, unit).find(({ id }) => id === command.rule);
  if (!offer) return refuse(`${nameOf(battle, unit)} has no such ability to use.`);
  const { name, action, left } = offer;
  if (left === 0) return refuse(`${name}: used up for this ${action.use?.per}.`);
  const objection = action.whyNot?.({ battle, self: unit });
  if (objection) return refuse(objection);
  const target = targetOf(battle, unit, name, action, command.target);
  if (isRefusal(target)) return target;
  if (action.shakes && !canBeShaken(battle, target)) return refuse(`Nothing can shake ${nameOf(battle, target)}.`);

  return {
    speed: action.speed,
    take(play) {
      if (action.use) spend(unit, action.use);
      note(play, unit, target === unit ? `uses ${name}.` : `uses ${name} on ${nameOf(battle, target)}.`);
      play.call({ kind: 'consequences', at: 'next', source: name, queue: action.consequences(unit, target) });
    },
  };
}
