import { isRefusal } from '#shared/engine/refusal';
import type { CommandOf } from '#shared/skirmish/commands';
import { orders } from '#shared/skirmish/orders/all';
import { type PlannedOrder, planOrder, waysToGive } from '#shared/skirmish/orders/command';
import type { BattleView } from '#shared/skirmish/prompts';

export interface OrderAdvice {
  name: string;
  summary: string;
  /** Null if it depends on the unit. */
  cost: number | null;
  ways: { label: string; price: string; command: CommandOf<'order'> }[];
  /** Why there is no way to give it. */
  refused: string | null;
}

function priceOf({ order, cost, group }: PlannedOrder): string {
  return [typeof order.cost !== 'number' && `${cost} CP`, group && `${group} pays`].filter(Boolean).join(', ');
}

export const adviseOrders = (battle: BattleView): OrderAdvice[] =>
  [...orders.values()].map((order) => {
    const cost = typeof order.cost === 'number' ? order.cost : null;
    const planned = waysToGive(battle, order).map((command) => ({ command, plan: planOrder(battle, command) }));
    const ways = planned.flatMap(({ command, plan }) =>
      isRefusal(plan) ? [] : { command, label: plan.on ?? 'Give the Order', price: priceOf(plan) },
    );
    const objection = planned.map(({ plan }) => plan).find(isRefusal)?.refused ?? 'No unit can be given it.';
    return { name: order.name, summary: order.summary, cost, ways, refused: ways.length > 0 ? null : objection };
  });
