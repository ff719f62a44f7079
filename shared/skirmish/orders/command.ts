import { sum } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { counted, signed } from '../figures';
import { ask } from '../hooks/ask';
import type { Consequence } from '../hooks/consequence';
import type { Play } from '../play';
import { fieldedBy, findUnit, nameOf, sheetOf, sideOf } from '../units';
import { QUARTERS } from '../victory/quarters';
import { orders } from './all';
import type { Order, UnitOrder } from './order';

type OrderCommand = CommandOf<'order'>;

/** The Commanders who can still command: on the field and not Routed. */
export const commandersOf = (battle: Battle, seat: Seat): Unit[] =>
  fieldedBy(battle, seat).filter((unit) => sheetOf(battle, unit).commander && unit.morale !== 'routed');

/** order.generate */
export function gainCommandPoints(play: Play, seat: Seat): void {
  const battle = play.state;
  const income = commandersOf(battle, seat).flatMap((commander) => [
    { source: nameOf(battle, commander), value: 1 },
    ...ask(battle, commander, 'extraCommandPoints', {}),
  ]);
  if (income.length === 0) return;
  const side = sideOf(battle, seat);
  const gained = sum(income.map(({ value }) => value));
  side.commandPoints += gained;
  const reasons = income.map(({ source, value }) => `${signed(value)} ${source}`);
  play.emit({ type: 'command-points', seat, gained, total: side.commandPoints, reasons });
}

interface Aim {
  cost: number;
  unit?: Unit;
  /** Whom or what the Order is given to, for the log. */
  on: string | null;
  consequences: Consequence[];
}

function aimAtUnit(battle: Battle, order: UnitOrder, id: string | undefined): Aim | Refusal {
  const unit = findUnit(battle, id);
  const [status, which] = order.on === 'unit' ? ['fielded', 'units on the field'] : ['destroyed', 'destroyed units'];
  if (unit?.seat !== battle.seat || unit.status !== status) return refuse(`${order.name} is for one of your ${which}.`);
  const name = nameOf(battle, unit);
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

export type PlannedOrder = Aim & { order: Order };

export function planOrder(battle: Battle, command: OrderCommand): PlannedOrder | Refusal {
  const order = orders.get(command.order);
  if (!order) return refuse('There is no such Order.');
  if (commandersOf(battle, battle.seat).length === 0) return refuse('Orders need a Commander who is not Routed.');
  const aimed = aim(battle, order, command);
  if (isRefusal(aimed)) return aimed;
  const { commandPoints } = sideOf(battle, battle.seat);
  if (aimed.cost > commandPoints) {
    return refuse(`${order.name} costs ${counted(aimed.cost, 'Command Point')}; you have ${commandPoints}.`);
  }
  return { ...aimed, order };
}

/** Every way that the active player might word an Order, legal or not. */
export function waysToGive(battle: Battle, { id: order, on }: Order): OrderCommand[] {
  if (on === 'side') return [{ type: 'order', order }];
  if (on === 'quarter') return QUARTERS.map((quarter) => ({ type: 'order', order, quarter }));
  return battle.units
    .filter(({ seat, status }) => seat === battle.seat && status === (on === 'unit' ? 'fielded' : 'destroyed'))
    .map(({ id }) => ({ type: 'order', order, unit: id }));
}

export const legalOrders = (battle: Battle): OrderCommand[] =>
  [...orders.values()]
    .flatMap((order) => waysToGive(battle, order))
    .filter((command) => !isRefusal(planOrder(battle, command)));

export function giveOrder(play: Play, { order, cost, unit, on, consequences }: PlannedOrder): void {
  const { seat } = play.state;
  const side = sideOf(play.state, seat);
  side.commandPoints -= cost;
  unit?.turn.orders.push(order.id);
  play.emit({ type: 'order', seat, order: order.name, on, cost, total: side.commandPoints });
  play.call({ kind: 'consequences', at: 'next', source: order.name, queue: consequences });
}
