import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { counted } from '../figures';
import type { Consequence } from '../hooks/consequence';
import type { Play } from '../play';
import { typeOf } from '../types/all';
import { findUnit, nameOf, sheetOf, sideOf } from '../units';
import { QUARTERS } from '../victory/quarters';
import { orders } from './all';
import { changePoints, commandersOf, leadersOf, pointsIn } from './command-points';
import type { Order, UnitOrder } from './order';

type OrderCommand = CommandOf<'order'>;

const AIMED_AT: Record<UnitOrder['on'], { statuses: Unit['status'][]; which: string }> = {
  unit: { statuses: ['fielded'], which: 'units on the field' },
  reserve: { statuses: ['reserve'], which: 'units in reserve' },
  casualty: { statuses: ['destroyed', 'withdrawn'], which: 'destroyed units' },
};

interface Aim {
  cost: number;
  unit?: Unit;
  /** Whom or what the Order is given to, for the log. */
  on: string | null;
  consequences: Consequence[];
}

function aimAtUnit(battle: Battle, order: UnitOrder, id: string | undefined): Aim | Refusal {
  const unit = findUnit(battle, id);
  const { statuses, which } = AIMED_AT[order.on];
  if (unit?.seat !== battle.seat || !statuses.includes(unit.status))
    return refuse(`${order.name} is for one of your ${which}.`);
  const name = nameOf(battle, unit);
  if (!typeOf(battle, unit).crewed) return refuse(`${name} takes no Orders.`);
  const objection = unit.turn.orders.includes(order.id) ? 'has had that Order this turn' : order.whyNot?.(battle, unit);
  if (objection) return refuse(`${name} ${objection}.`);
  const cost = typeof order.cost === 'number' ? order.cost : order.cost(battle, unit);
  return { cost, unit, on: name, consequences: order.consequences(unit) };
}

function aim(battle: Battle, order: Order, { unit, quarter }: OrderCommand): Aim | Refusal {
  if (order.on === 'side') {
    const inForce = sideOf(battle, battle.seat).effects.some(({ id }) => id === order.id);
    if (inForce) return refuse(`${order.name} is already in force.`);
    return { cost: order.cost, on: null, consequences: order.consequences(battle.seat) };
  }
  if (order.on !== 'quarter') return aimAtUnit(battle, order, unit);
  if (!quarter) return refuse(`${order.name} needs a quarter of the table.`);
  return { cost: order.cost, on: `quarter ${quarter}`, consequences: order.consequences(battle, quarter) };
}

export type PlannedOrder = Aim & {
  order: Order;
  /** The group that pays for it, unless the player does. */
  group?: string;
};

const staffOf = (battle: Battle) => ({
  leaders: leadersOf(battle, battle.seat),
  isCommanded: commandersOf(battle, battle.seat).length > 0,
});

export function planOrder(
  battle: Battle,
  command: OrderCommand,
  { leaders, isCommanded } = staffOf(battle),
): PlannedOrder | Refusal {
  const order = orders.get(command.order);
  if (!order) return refuse('There is no such Order.');

  const target = order.on === 'side' || order.on === 'quarter' ? undefined : findUnit(battle, command.unit);
  const group = target && sheetOf(battle, target).group;
  const isLed = group && leaders.some((leader) => sheetOf(battle, leader).group === group);
  if (!isLed && !isCommanded) {
    return refuse(
      leaders.length > 0
        ? 'A leader gives Orders only to single units of its own group.'
        : 'Orders need a Commander who is not Routed.',
    );
  }

  const aimed = aim(battle, order, command);
  if (isRefusal(aimed)) return aimed;

  // A group's own points are good for nothing else, so they are spent first.
  const side = sideOf(battle, battle.seat);
  if (isLed && pointsIn(side, group) >= aimed.cost) return { ...aimed, order, group };
  if (isCommanded && pointsIn(side) >= aimed.cost) return { ...aimed, order };
  const purses = [isCommanded && `you have ${pointsIn(side)}`, isLed && `${group} has ${pointsIn(side, group)}`];
  return refuse(
    `${order.name} costs ${counted(aimed.cost, 'Command Point')}; ${purses.filter(Boolean).join(', and ')}.`,
  );
}

/** Every way that the active player might word an Order, legal or not. */
export function waysToGive(battle: Battle, { id: order, on }: Order): OrderCommand[] {
  if (on === 'side') return [{ type: 'order', order }];
  if (on === 'quarter') return QUARTERS.map((quarter) => ({ type: 'order', order, quarter }));
  return battle.units
    .filter(({ seat, status }) => seat === battle.seat && AIMED_AT[on].statuses.includes(status))
    .map(({ id }) => ({ type: 'order', order, unit: id }));
}

export function legalOrders(battle: Battle): OrderCommand[] {
  const staff = staffOf(battle);
  return [...orders.values()]
    .flatMap((order) => waysToGive(battle, order))
    .filter((command) => !isRefusal(planOrder(battle, command, staff)));
}

export function giveOrder(play: Play, { order, cost, unit, on, consequences, group }: PlannedOrder): void {
  const { seat } = play.state;
  unit?.turn.orders.push(order.id);
  play.emit({
    type: 'order',
    seat,
    order: order.name,
    on,
    cost,
    ...changePoints(sideOf(play.state, seat), -cost, group),
  });
  play.call({ kind: 'consequences', at: 'next', source: order.name, queue: consequences });
}
