import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { Battle } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import { legalOrders, planOrder } from '#shared/skirmish/orders/command';
import type { BattleView } from '#shared/skirmish/prompts';
import { gapBetween, isFielded, sideOf } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { passive, unitsToAct } from '../passive';
import { bestAction } from './activation';
import { frontLine, worthOfConsequences } from './consequences';
import { Judge } from './judge';
import { nearestEnemies } from './outlook';

/** What a Command Point is worth if kept, in army points. It is worth half as much once this many are in hand. */
const COMMAND_POINT = { worth: 45, plenty: 4 };

function bestOrder(battle: Battle): Command | undefined {
  const judge = new Judge(battle);
  const front = frontLine(battle, battle.seat);
  const price = COMMAND_POINT.worth / (1 + sideOf(battle, battle.seat).commandPoints / COMMAND_POINT.plenty);
  const bargains = legalOrders(battle).flatMap((command) => {
    const plan = planOrder(battle, command);
    if (isRefusal(plan) || (plan.unit && isFielded(plan.unit) && !front.includes(plan.unit))) return [];
    const profit = worthOfConsequences(judge, plan.consequences) - plan.cost * price;
    return profit > 0 ? [{ command, profit }] : [];
  });
  return bestBy(bargains, ({ profit }) => profit)?.command;
}

/** The foremost unit goes first, which clears the way for those behind it. */
function nextAction(battle: Battle, luck: Random): Command | undefined {
  const unit = bestBy(unitsToAct(battle), (waiting) => {
    const [enemy] = nearestEnemies(battle, waiting, 1);
    return enemy ? -gapBetween(battle, waiting, enemy) : 0;
  });
  return unit && bestAction(battle, unit, luck);
}

/** Does what gains most, one unit at a time. It lets the referee deploy for it, and takes the advised choices. */
export function greedy(view: BattleView, luck: Random): Command {
  switch (view.prompt?.kind) {
    case 'orders':
      return bestOrder(view) ?? passive(view);
    case 'act':
      return nextAction(view, luck) ?? passive(view);
    default:
      return passive(view);
  }
}
