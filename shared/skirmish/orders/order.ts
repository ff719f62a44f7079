import type { Seat } from '../../engine/game';
import type { Battle, Effect, Unit } from '../battle';
import type { Consequence } from '../hooks/consequence';
import type { Hooks, ListedRule } from '../hooks/rule';
import type { Quarter } from '../victory/quarters';

interface Described {
  id: string;
  name: string;
  summary: string;
  /** The passing rule that it leaves on a unit or a side. */
  effect?: ListedRule;
}

/** An Order for one of the player's own units, on the field, in reserve or lost. */
export interface UnitOrder extends Described {
  on: 'unit' | 'reserve' | 'casualty';
  cost: number | ((battle: Battle, unit: Unit) => number);
  /** Said of the unit, such as "is undamaged". */
  whyNot?(battle: Battle, unit: Unit): string | false;
  consequences(unit: Unit): Consequence[];
}

export interface SideOrder extends Described {
  on: 'side';
  cost: number;
  consequences(seat: Seat): Consequence[];
}

export interface QuarterOrder extends Described {
  on: 'quarter';
  cost: number;
  consequences(battle: Battle, quarter: Quarter): Consequence[];
}

export type Order = UnitOrder | SideOrder | QuarterOrder;

interface Lasting extends Omit<Described, 'effect'> {
  cost: number;
  until: Effect['until'];
  grants: Hooks & Pick<ListedRule, 'action'>;
}

function lasting({ id, name, summary, cost, grants }: Lasting) {
  return { id, name, summary, cost, effect: { id, name, summary, ...grants } };
}

/** An Order that gives one unit a rule for a while. */
export const unitBoon = (order: Lasting & Pick<UnitOrder, 'whyNot'>): UnitOrder => ({
  ...lasting(order),
  on: 'unit',
  whyNot: order.whyNot,
  consequences: (unit) => [{ type: 'effect', unit: unit.id, effect: { id: order.id, until: order.until } }],
});

/** An Order that gives a whole side a rule for a while. */
export const sideBoon = (order: Lasting): SideOrder => ({
  ...lasting(order),
  on: 'side',
  consequences: (seat) => [{ type: 'side-effect', seat, effect: { id: order.id, until: order.until } }],
});
