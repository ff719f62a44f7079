import { bringThemDown } from './bring-them-down';
import { concentrateFire } from './concentrate-fire';
import { correction } from './correction';
import { doubleTime } from './double-time';
import { fieldRepair } from './field-repair';
import { getToCover } from './get-to-cover';
import { incoming } from './incoming';
import { infiltrate } from './infiltrate';
import type { Order } from './order';
import { resupply } from './resupply';
import { weHaveReserves } from './we-have-reserves';
import { withdraw } from './withdraw';

const all = [
  bringThemDown,
  doubleTime,
  fieldRepair,
  resupply,
  infiltrate,
  concentrateFire,
  correction,
  getToCover,
  weHaveReserves,
  withdraw,
  incoming,
];

export const orders: ReadonlyMap<string, Order> = new Map(all.map((order) => [order.id, order]));
