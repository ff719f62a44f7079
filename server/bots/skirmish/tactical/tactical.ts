import { bestBy } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import type { BattleView } from '#shared/skirmish/prompts';
import type { Random } from '../../bot';
import { bestGranted, courseFor } from '../greedy/activation';
import type { Deed } from '../greedy/deed';
import { greedy } from '../greedy/greedy';
import { retrieval } from '../greedy/manoeuvres';
import { nearestEnemies } from '../greedy/outlook';
import { gapBetween } from '#shared/skirmish/units';
import { passive, unitsToAct } from '../passive';
import { keenDeployment } from './deployment';
import { keenOrder } from './orders';
import { Outlook } from './outlook';
import { tactically } from './style';
import { WEIGHT } from './weights';

export interface Decision {
  command: Command;
  /** For a unit's action, all that it means to do. */
  course?: Deed;
}

/** Those with most to gain go first, so that the rest know who is left to shoot at and to hide from. */
function nextToAct(battle: Battle): Unit | undefined {
  const waiting = unitsToAct(battle);
  const [first, second] = waiting;
  if (!first || !second) return first;
  const outlook = new Outlook(battle, first, true);
  const gapOf = (unit: Unit) =>
    Math.min(99, ...nearestEnemies(battle, unit, 1).map((enemy) => gapBetween(battle, unit, enemy)));
  return bestBy(waiting, (unit) => WEIGHT.order * outlook.hopesOf(unit) - gapOf(unit));
}

function nextAction(battle: Battle, luck: Random): Decision | undefined {
  const [recall, unit] = [retrieval(battle), nextToAct(battle)];
  if (recall) return { command: recall };
  const course = unit && courseFor(tactically(battle, unit, luck), unit);
  return course && { command: course.command, course };
}

export function decisionFor(view: BattleView, luck: Random): Decision {
  const prompt = present(view.prompt, 'an open prompt');
  const plainly = (command: Command | undefined) => ({ command: command ?? passive(view) });
  if (view.grant && prompt.kind === 'act') return plainly(bestGranted(view, view.grant, tactically, luck));
  if (prompt.kind === 'act') return nextAction(view, luck) ?? plainly(undefined);
  if (prompt.kind === 'orders' && WEIGHT.orders) return plainly(keenOrder(view, luck));
  if (prompt.kind === 'deploy' && prompt.purpose === 'deploy') return plainly(keenDeployment(view, prompt, luck));
  const crippling = prompt.kind === 'choice' && prompt.options.find(({ id }) => id === 'arm' || id === 'weapons');
  if (crippling && prompt.topic === 'choose-part') return plainly({ type: 'choose', option: crippling.id });
  return plainly(greedy(view, luck));
}

export const tactical = (view: BattleView, luck: Random): Command => decisionFor(view, luck).command;
