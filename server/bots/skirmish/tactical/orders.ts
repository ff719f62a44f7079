import { bestBy, rankedBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { CommandOf } from '#shared/skirmish/commands';
import type { Consequence } from '#shared/skirmish/hooks/consequence';
import { legalOrders, planOrder } from '#shared/skirmish/orders/command';
import { isFielded, sheetOf, withUnit } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { seededRandom } from '../../luck';
import { memo } from '../../memo';
import { bestCourse } from '../greedy/activation';
import { frontLine, worthOfConsequences } from '../greedy/consequences';
import { priceOf } from '../greedy/orders';
import { shareLost } from './nerve';
import { KeenJudge, tactically } from './style';
import { WEIGHT } from './weights';

const REHEARSED = 3;

function changed(unit: Unit, consequence: Consequence): Unit | undefined {
  if (consequence.type === 'effect') return { ...unit, effects: [...unit.effects, consequence.effect] };
  if (consequence.type === 'reload-all')
    return {
      ...unit,
      ammunition: Object.fromEntries(Object.entries(unit.ammunition).filter(([, state]) => state === 'spent')),
    };
  return undefined;
}

export function keenOrder(battle: Battle, luck: Random): CommandOf<'order'> | undefined {
  const [judge, front, seed] = [new KeenJudge(battle), frontLine(battle, battle.seat), String(luck())];
  const turnOf = (unit: Unit) => bestCourse(tactically(withUnit(battle, unit), unit, seededRandom(seed)), unit).worth;
  const plain = memo<number>();
  const bargains = legalOrders(battle).flatMap((command) => {
    const plan = planOrder(battle, command);
    if (isRefusal(plan) || (plan.unit && isFielded(plan.unit) && !plan.group && !front.includes(plan.unit))) return [];
    const { unit, consequences } = plan;
    const steadies = unit && consequences.some(({ type }) => type === 'steady');
    const worth = steadies
      ? sheetOf(battle, unit).points * (shareLost(battle, unit) - shareLost(battle, { ...unit, morale: 'steady' }))
      : worthOfConsequences(judge, consequences);
    const price = priceOf(battle, plan, WEIGHT.price);
    return worth > price * 0.7 ? [{ command, plan, price, worth }] : [];
  });
  const rehearsed = rankedBy(bargains, ({ worth, price }) => worth - price)
    .slice(0, REHEARSED)
    .map(
      ({
        command,
        plan: {
          unit,
          consequences: [only],
        },
        price,
        worth,
      }) => {
        const after = WEIGHT.plan && unit && only && isFielded(unit) ? changed(unit, only) : undefined;
        return {
          command,
          profit: (unit && after ? turnOf(after) - plain(unit.id, () => turnOf(unit)) : worth) - price,
        };
      },
    );
  return bestBy(
    rehearsed.filter(({ profit }) => profit > 0),
    ({ profit }) => profit,
  )?.command;
}
