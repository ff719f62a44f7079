import { bestBy, rankedBy } from '#shared/engine/collections';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { CommandOf } from '#shared/skirmish/commands';
import type { PlannedOrder } from '#shared/skirmish/orders/command';
import { isFielded, sheetOf, withUnit } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { seededRandom } from '../../luck';
import { memo } from '#shared/engine/memo';
import { bestCourse } from '../greedy/activation';
import { worthOfConsequences } from '../greedy/consequences';
import { fullyReloaded } from '../greedy/imagine';
import { ordersInMind, priceOf } from '../greedy/orders';
import { OrderJudge } from './judges';
import { shareLost } from './nerve';
import { tactically } from './style';
import { WEIGHT } from './weights';

/** So many Orders, of those that seem worth at least this share of their price, are tried out. */
const REHEARSED = { most: 3, least: 0.7 };

function roughWorthOf(judge: OrderJudge, { unit, consequences }: PlannedOrder): number {
  const { battle } = judge;
  if (!unit || !consequences.some(({ type }) => type === 'steady')) return worthOfConsequences(judge, consequences);
  return sheetOf(battle, unit).points * (shareLost(battle, unit) - shareLost(battle, { ...unit, morale: 'steady' }));
}

/** The unit as an Order would leave it, if the Order's worth lies in what the unit then does. */
function readied({ unit, consequences: [given] }: PlannedOrder): Unit | undefined {
  if (!unit || !isFielded(unit)) return undefined;
  if (given?.type === 'effect') return { ...unit, effects: [...unit.effects, given.effect] };
  return given?.type === 'reload-all' ? { ...unit, ...fullyReloaded(unit) } : undefined;
}

/** An Order to one unit is worth what it adds to the turn that the unit would really play. */
export function keenOrder(battle: Battle, luck: Random): CommandOf<'order'> | undefined {
  const [judge, seed, plainTurns] = [new OrderJudge(battle), String(luck()), memo<number>()];
  // With the same luck, both turns think of the same spots.
  const worthOfTurn = (unit: Unit) =>
    bestCourse(tactically(withUnit(battle, unit), unit, seededRandom(seed)), unit).worth;

  function rehearse(plan: PlannedOrder): number | undefined {
    const [{ unit }, after] = [plan, readied(plan)];
    return unit && after && worthOfTurn(after) - plainTurns(unit.id, () => worthOfTurn(unit));
  }

  const likely = ordersInMind(battle)
    .map((order) => ({
      ...order,
      worth: roughWorthOf(judge, order.plan),
      price: priceOf(battle, order.plan, WEIGHT.commandPoint),
    }))
    .filter(({ worth, price }) => worth > price * REHEARSED.least);
  const bargains = rankedBy(likely, ({ worth, price }) => worth - price)
    .slice(0, REHEARSED.most)
    .map(({ command, plan, worth, price }) => ({ command, profit: (rehearse(plan) ?? worth) - price }))
    .filter(({ profit }) => profit > 0 && Number.isFinite(profit));
  return bestBy(bargains, ({ profit }) => profit)?.command;
}
