import { opponentOf } from '#shared/cards/board';
import type { Seat } from '#shared/engine/game';
import { type Board, WINNING_EXPERIENCE } from '#shared/ms-war/board';

/** Worth is counted in what one Material buys. */
const GAME = 200;

/** By War Experience Points. The fourth is worth less, as it raises the Rebel Forces. */
const EXPERIENCE = [0, 1.6, 3.4, 5.6, 7, 13];

/** How the two sides would stand after something that is being weighed. Each list is by seat. */
export interface Ledger {
  supply: number[];
  experience: number[];
  /** The worth of cards gained and lost. */
  goods: number[];
}

export const ledgerOf = ({ sides }: Board): Ledger => ({
  supply: sides.map(({ zones }) => zones.supply.length),
  experience: sides.map(({ experience }) => experience),
  goods: sides.map(() => 0),
});

export function credited(ledger: Ledger, account: keyof Ledger, seat: Seat, amount: number): Ledger {
  const [first = 0, second = 0] = ledger[account];
  const changed = { supply: ledger.supply, experience: ledger.experience, goods: ledger.goods };
  changed[account] = seat === 0 ? [first + amount, second] : [first, second + amount];
  return changed;
}

/** The last card goes with the next draw, so it is nearly as bad as none. */
const supplyWorth = (cards: number): number =>
  cards > 1 ? 0.3 * cards + 7 * Math.log(cards) : cards === 1 ? -GAME / 2 : -GAME;

function standing({ supply, experience, goods }: Ledger, seat: Seat): number {
  const points = Math.max(0, experience[seat] ?? 0);
  const fame = points >= WINNING_EXPERIENCE ? GAME : (EXPERIENCE[points] ?? 0);
  return supplyWorth(supply[seat] ?? 0) + fame + (goods[seat] ?? 0);
}

export const leadOf = (ledger: Ledger, seat: Seat): number =>
  standing(ledger, seat) - standing(ledger, opponentOf(seat));
