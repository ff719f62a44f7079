import type { Seat } from '#shared/engine/game';
import { viewOf } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { refuse, type Refusal } from '#shared/engine/refusal';
import type { Entry } from '#shared/protocol/requests';
import type { Invited, Links } from '#shared/protocol/responses';
import { hostedGame } from '../games';
import type { Database } from '../storage/database';
import { exclusively } from '../storage/dialect';
import { lobbyOf } from '../storage/lobbies';
import { loadMatch } from '../storage/matches';
import { findTable, resultOf, updateSeats, type SeatRow, type StoredTable } from '../storage/tables';
import { hostOf } from './hosts';
import { describeSeat, isComputer, isOfCampaign, mayAttend, NO_SEAT, seatsHeldBy, type Visitor } from './seating';
import { hashOf, invitationToken, watchToken } from './secrets';

const INVITATION_GONE = refuse('This invitation has been used or replaced. Ask the table’s owner for a new one.');

const seatInvitedTo = ({ seats }: StoredTable, invitation: string) =>
  seats.find(({ invitation_hash }) => invitation_hash === hashOf(invitation));

export async function admit(
  db: Database,
  table: StoredTable,
  player: string,
  entry: Entry,
): Promise<Visitor | { invitedTo: Seat } | Refusal> {
  const hasWatchLink = entry.watch !== undefined && hashOf(entry.watch) === table.watch_hash;
  const visitor = {
    player,
    name: entry.name ?? 'Spectator',
    hasWatchLink: hasWatchLink || (await isOfCampaign(db, table, player)),
  };
  if (mayAttend(table, visitor)) return visitor;
  if (entry.invitation === undefined) return refuse(NO_SEAT);
  const seat = seatInvitedTo(table, entry.invitation);
  return seat ? { invitedTo: seat.seat } : INVITATION_GONE;
}

/** All that a guest may want to know before they sit down. */
export async function invitationTo(db: Database, table: StoredTable, seat: Seat): Promise<Invited> {
  const about = {
    game: table.game,
    title: table.title,
    seat,
    seats: table.seats.map((each) => describeSeat(each, '')),
  };
  const lobby = lobbyOf(table);
  if (lobby) return { ...about, ...hostOf(table).lobby.soFar(table, lobby) };
  return { ...about, view: viewOf(hostedGame(table.game).game, await loadMatch(db, table.id), null) };
}

/** Or the owner could invite themselves, under another key, to look at an opponent's hand. */
async function whyKept(db: Database, table: StoredTable, { player, name }: SeatRow): Promise<Refusal | undefined> {
  if (table.campaign) return refuse('The seats of this battle follow its campaign’s. Give them out there.');
  const holdsSecrets = hostedGame(table.game).game.openView && player !== null && player !== table.owner;
  if (!holdsSecrets || table.lobby !== null || (await resultOf(db, table.id))) return undefined;
  return refuse(`That seat holds cards that only ${name} may see, so it cannot change hands until the match is over.`);
}

export async function keptSeats(db: Database, table: StoredTable): Promise<Links['kept']> {
  const objections = await Promise.all(table.seats.map((row) => whyKept(db, table, row)));
  return objections.flatMap((objection, seat) => (objection ? [{ seat, why: objection.refused }] : []));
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
  exclusively(db, tableId, async (transaction) => {
    const table = present(await findTable(transaction, tableId), 'the table');
    if (seatsHeldBy(table, player).length > 0) return undefined;
    const row = seatInvitedTo(table, invitation);
    if (!row) return INVITATION_GONE;
    const objection = await whyKept(transaction, table, row);
    if (objection) return objection;
    const taken = {
      player,
      name,
      bot: null,
      stand_in_from: null,
      invitation_hash: null,
      asks_everything: 0,
      stops: null,
    } as const;
    await updateSeats(transaction, { table_id: tableId, seat: row.seat }, taken);
    return undefined;
  });

/** Whoever holds the seat keeps it until the new invitation is taken up. */
export async function reinvite(
  db: Database,
  table: StoredTable,
  key: string,
  seat: Seat,
): Promise<Refusal | undefined> {
  const row = table.seats[seat];
  if (!row || isComputer(row)) return refuse('Only a person’s seat can be given out.');
  const objection = await whyKept(db, table, row);
  if (objection) return objection;
  const serial = row.invitations_issued + 1;
  const invitation_hash = hashOf(invitationToken(key, table.id, seat, serial));
  await updateSeats(db, { table_id: table.id, seat }, { invitation_hash, invitations_issued: serial });
  return undefined;
}

export const linksOf = (table: StoredTable, key: string): Omit<Links, 'reach' | 'kept'> => ({
  watch: watchToken(key, table.link_salt),
  invitations: table.seats
    .filter(({ invitation_hash }) => invitation_hash !== null)
    .map(({ seat, invitations_issued }) => ({ seat, token: invitationToken(key, table.id, seat, invitations_issued) })),
});
