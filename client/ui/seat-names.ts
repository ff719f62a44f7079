import type { Seat } from '#shared/engine/game';

type Seats = readonly { side: string; name: string | null }[];

/** The player's name, or the side's where that would not tell seats apart, as with several computers or one screen. */
export function nameAt(seats: Seats, seat: Seat): string {
  const { side = '', name = null } = seats[seat] ?? {};
  return name !== null && seats.filter((each) => each.name === name).length === 1 ? name : side;
}
