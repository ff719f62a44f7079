import { unique } from '#shared/engine/collections';
import type { Habits } from '#shared/engine/game';
import { refuse, type Refusal } from '#shared/engine/refusal';
import type { ToServer } from '#shared/protocol/requests';
import type { SeatRow, StoredTable } from '../storage/tables';
import { hostOf } from './hosts';

/** Someone with no seat is given the usual ones. */
export const stopsAt = (table: StoredTable, seat: SeatRow | undefined): string[] =>
  seat?.stops ? JSON.parse(seat.stops) : [...(hostOf(table).stops?.usual ?? [])];

/** A bot that stands in keeps its own habits, and the player's wait for their return. */
export const habitsAt = (table: StoredTable): Habits => ({
  asksEverything: (seat) => !table.seats[seat]?.bot && Boolean(table.seats[seat]?.asks_everything),
  stopsOf: (seat) =>
    table.seats[seat]?.bot ? (hostOf(table).stops?.computer ?? []) : stopsAt(table, table.seats[seat]),
});

/** The columns of a seat that a player's wishes come to. */
export function preferred(
  table: StoredTable,
  { askEverything, stops }: ToServer['prefer'],
): Partial<SeatRow> | Refusal {
  if (askEverything === undefined && !stops) return refuse('Give askEverything, stops or both.');
  const unknown = stops?.find((stop) => !hostOf(table).stops?.all.includes(stop));
  if (unknown) return refuse(`This game has no stop called "${unknown}".`);
  return {
    ...(askEverything !== undefined && { asks_everything: askEverything ? 1 : 0 }),
    ...(stops && { stops: JSON.stringify(unique(stops)) }),
  };
}
