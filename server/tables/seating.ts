import { unique } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { viewOf } from '#shared/engine/match';
import type { Voice } from '#shared/engine/motions';
import { present } from '#shared/engine/present';
import { refuse, type Refusal } from '#shared/engine/refusal';
import type { ChatLine, SeatInfo, TableInfo } from '#shared/protocol/messages';
import type { Entry } from '#shared/protocol/requests';
import type { Invited, Links } from '#shared/protocol/responses';
import { hostedGame } from '../games';
import type { Database } from '../storage/database';
import { loadMatch } from '../storage/matches';
import { findTable, updateSeats, type SeatRow, type StoredTable } from '../storage/tables';
import { hashOf, invitationToken, watchToken } from './secrets';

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
const INVITATION_GONE = 'This invitation has been used or replaced. Ask the table’s owner for a new one.';

export const seatsHeldBy = (table: StoredTable, player: string): SeatRow[] =>
  table.seats.filter((seat) => seat.player === player);

export const belongsAt = (table: StoredTable, player: string): boolean =>
  table.owner === player || seatsHeldBy(table, player).length > 0;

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

export function admit(table: StoredTable, player: string, entry: Entry): Visitor | { invitedTo: Seat } | Refusal {
  const hasWatchLink = entry.watch !== undefined && hashOf(entry.watch) === table.watch_hash;
  const visitor = { player, name: entry.name ?? 'Spectator', hasWatchLink };
  if (mayAttend(table, visitor)) return visitor;
  if (entry.invitation === undefined) return refuse(NO_SEAT);
  const invitation = hashOf(entry.invitation);
  const seat = table.seats.find(({ invitation_hash }) => invitation_hash === invitation);
  return seat ? { invitedTo: seat.seat } : refuse(INVITATION_GONE);
}

/** All that a guest may want to know before they sit down. */
export async function invitationTo(db: Database, table: StoredTable, seat: Seat): Promise<Invited> {
  const about = {
    game: table.game,
    title: table.title,
    seat,
    seats: table.seats.map((each) => describeSeat(each, '')),
  };
  if (table.lobby !== null) return { ...about, terms: JSON.parse(table.setup) };
  return { ...about, view: viewOf(hostedGame(table.game).game, await loadMatch(db, table.id), null) };
}

/**
 * Uses the invitation up in the same write that fills the seat, so that of two takers only one sits.
 * Someone who already has a seat keeps it and takes no other, so asking twice is harmless.
 */
export const sit = (
  db: Database,
  tableId: string,
  player: string,
  { invitation, name }: { invitation: string; name: string },
): Promise<Refusal | undefined> =>
  db.transaction().execute(async (transaction) => {
    const table = present(await findTable(transaction, tableId), 'the table');
    if (seatsHeldBy(table, player).length > 0) return undefined;
    const invited = { table_id: tableId, invitation_hash: hashOf(invitation) };
    const taken = await updateSeats(transaction, invited, { player, name, invitation_hash: null, asks_everything: 0 });
    return taken ? undefined : refuse(INVITATION_GONE);
  });

/** Whoever holds the seat keeps it until the new invitation is taken up. */
export async function reinvite(
  db: Database,
  table: StoredTable,
  key: string,
  seat: Seat,
): Promise<Refusal | undefined> {
  const row = table.seats[seat];
  if (!row || row.bot) return refuse('Only a person’s seat can be given out.');
  const serial = row.invitations_issued + 1;
  const invitation_hash = hashOf(invitationToken(key, table.id, seat, serial));
  await updateSeats(db, { table_id: table.id, seat }, { invitation_hash, invitations_issued: serial });
  return undefined;
}

export const linksOf = (table: StoredTable, key: string): Omit<Links, 'reach'> => ({
  watch: watchToken(key, table.link_salt),
  invitations: table.seats
    .filter(({ invitation_hash }) => invitation_hash !== null)
    .map(({ seat, invitations_issued }) => ({ seat, token: invitationToken(key, table.id, seat, invitations_issued) })),
});
