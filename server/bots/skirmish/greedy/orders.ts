import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { Battle } from '#shared/skirmish/battle';
import type { CommandOf } from '#shared/skirmish/commands';
import { legalOrders, type PlannedOrder, planOrder } from '#shared/skirmish/orders/command';
import { pointsIn } from '#shared/skirmish/orders/command-points';
import { isFielded, sideOf } from '#shared/skirmish/units';
import { frontLine, worthOfConsequences } from './consequences';
import { Judge } from './judge';

type OrderCommand = CommandOf<'order'>;

/**
 * What a Command Point is worth if kept, in army points: less if it is a group's, which has few uses.
 * It is worth half as much once `plenty` are in hand.
 */
const COMMAND_POINT = { worth: 45, ofGroup: 10, plenty: 4 };

export function priceOf(battle: Battle, { cost, group }: PlannedOrder, worth: number): number {
  const inHand = pointsIn(sideOf(battle, battle.seat), group);
  return (cost * (group ? COMMAND_POINT.ofGroup : worth)) / (1 + inHand / COMMAND_POINT.plenty);
}

/** In a large battle, the player's own points go only to the front line. */
export function ordersInMind(battle: Battle): { command: OrderCommand; plan: PlannedOrder }[] {
  const front = frontLine(battle, battle.seat);
  return legalOrders(battle).flatMap((command) => {
    const plan = planOrder(battle, command);
    if (isRefusal(plan) || (plan.unit && isFielded(plan.unit) && !plan.group && !front.includes(plan.unit))) return [];
    return [{ command, plan }];
  });
}

/** The Order that is most worth its cost, if any is. */
export function bestOrder(battle: Battle): OrderCommand | undefined {
  const judge = new Judge(battle);
  const bargains = ordersInMind(battle).flatMap(({ command, plan }) => {
    const profit = worthOfConsequences(judge, plan.consequences) - priceOf(battle, plan, COMMAND_POINT.worth);
    return profit > 0 ? [{ command, profit }] : [];
  });
  return bestBy(bargains, ({ profit }) => profit)?.command;
}
