import { unique } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { Voice } from '#shared/engine/motions';
import { hasLevels } from '#shared/protocol/levels';
import type { ChatLine, SeatHolder, TableInfo } from '#shared/protocol/messages';
import { levelOf } from '../bots/levels';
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

/** A seat with both a bot and a player is still that player's: the bot only stands in. */
export const isComputer = ({ bot, player }: Pick<SeatRow, 'bot' | 'player'>): boolean =>
  bot !== null && player === null;

/** When a stand-in will start, if its player still has time to come back. */
export const standInDue = ({ stand_in_from: from }: SeatRow): number | null =>
  from !== null && from > Date.now() ? from : null;

export const voicesFor = ({ seats }: StoredTable, player: string): Voice[] =>
  seats.map((seat) => (isComputer(seat) ? 'computer' : seat.player === player ? 'mine' : 'theirs'));

export const describeSeat = (row: SeatRow, asker: string): SeatHolder => ({
  side: row.side,
  name: isComputer(row) ? 'Computer' : row.name,
  computer: isComputer(row),
  mine: row.player === asker,
});

export const announcement = (seat: Seat | null, text: string): ChatLine => ({ name: '', seat, text });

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
      standIn: seat.bot !== null && !isComputer(seat) && standInDue(seat) === null,
      standInDue: standInDue(seat),
      handedOver: seat.stand_in_from !== null,
      level: seat.bot !== null && hasLevels(table.game) ? levelOf(seat.bot) : null,
      connected: isComputer(seat) || guests.some((guest) => guest.player === seat.player),
    })),
    spectators: unique(watching.map((guest) => guest.player)).flatMap(
      (watcher) => watching.findLast((guest) => guest.player === watcher)?.name ?? [],
    ),
    isOwner: table.owner === player,
  };
}
