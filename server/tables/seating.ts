import { unique } from '#shared/engine/collections';
import type { Voice } from '#shared/engine/motions';
import type { ChatLine, SeatInfo, TableInfo } from '#shared/protocol/messages';
import type { Database } from '../storage/database';
import { findTable, type SeatRow, type StoredTable } from '../storage/tables';

/** Someone let into a table. What they may do is looked up afresh each time, so a seat that changes hands does so at once. */
export interface Visitor {
  /** The hash of their key. */
  player: string;
  /** What they go by if they hold no seat. */
  name: string;
  hasWatchLink: boolean;
}

export const NO_SEAT =
  'This browser has no seat at this table. Open your invitation, or your private link from My tables.';

export const seatsHeldBy = (table: StoredTable, player: string): SeatRow[] =>
  table.seats.filter((seat) => seat.player === player);

export const belongsAt = (table: StoredTable, player: string): boolean =>
  table.owner === player || seatsHeldBy(table, player).length > 0;

/** Everyone in a campaign may watch its battles. */
export async function isOfCampaign(db: Database, { campaign }: StoredTable, player: string): Promise<boolean> {
  const parent = campaign === null ? undefined : await findTable(db, campaign);
  return parent !== undefined && belongsAt(parent, player);
}

export const mayAttend = (table: StoredTable, { player, hasWatchLink }: Visitor): boolean =>
  hasWatchLink || belongsAt(table, player);

export const voicesFor = ({ seats }: StoredTable, player: string): Voice[] =>
  seats.map((seat) => (seat.bot ? 'computer' : seat.player === player ? 'mine' : 'theirs'));

export const describeSeat = ({ side, name, bot, player }: SeatRow, asker: string): Omit<SeatInfo, 'connected'> => ({
  side,
  name: bot ? 'Computer' : name,
  computer: bot !== null,
  mine: player === asker,
});

export function speakerAt(table: StoredTable, { player, name }: Visitor): Omit<ChatLine, 'text'> {
  const [seat] = seatsHeldBy(table, player);
  return { name: seat?.name ?? name, seat: seat?.seat ?? null };
}

/** Who is at the table, as one player sees it. */
export function attendance(
  table: StoredTable,
  guests: Visitor[],
  player: string,
): Pick<TableInfo, 'seats' | 'spectators' | 'isOwner'> {
  const watching = guests.filter((guest) => seatsHeldBy(table, guest.player).length === 0);
  return {
    seats: table.seats.map((seat) => ({
      ...describeSeat(seat, player),
      connected: seat.bot !== null || guests.some((guest) => guest.player === seat.player),
    })),
    spectators: unique(watching.map((guest) => guest.player)).flatMap(
      (watcher) => watching.findLast((guest) => guest.player === watcher)?.name ?? [],
    ),
    isOwner: table.owner === player,
  };
}
