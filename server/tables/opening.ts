import { branchMatch, startMatch } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { SET_UP } from '#shared/engine/record';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import { hasLevels } from '#shared/protocol/levels';
import type { AnyNewTable, Players } from '#shared/protocol/requests';
import { botAt } from '../bots/levels';
import { hostedGame } from '../games';
import type { Database } from '../storage/database';
import { exclusively } from '../storage/dialect';
import { insertMatch, momentOf, type Moment } from '../storage/matches';
import {
  NO_NOTES,
  findTable,
  insertTable,
  linkRematch,
  resultOf,
  type SeatRow,
  type StoredTable,
} from '../storage/tables';
import type { Fixture } from './host';
import { hostOf } from './hosts';
import { isComputer } from './seating';
import { hashOf, invitationToken, randomId, randomSeed, watchToken } from './secrets';

export type Opened = Promise<{ id: string } | Refusal>;

/** Every match has a fresh seed, wherever it starts from. */
export function openingOf(table: StoredTable, state?: unknown): Moment {
  const [{ game }, seed] = [hostedGame(table.game), randomSeed()];
  const start = state ? branchMatch(game, state, seed) : startMatch(game, JSON.parse(table.setup), seed);
  return momentOf(game, null, start, SET_UP);
}

export async function open(db: Database, table: StoredTable, state?: unknown): Promise<void> {
  await insertTable(db, table);
  if (table.lobby === null) await insertMatch(db, table.id, openingOf(table, state));
}

export async function openFixture(db: Database, key: string, players: Players, fixture: Fixture): Opened {
  const { sides, state, lobby, bot, ...about } = fixture;
  if (players.seats.length !== sides.length) return refuse(`This scenario has ${sides.length} seats.`);

  const [id, salt, owner] = [randomId(), randomId(), hashOf(key)];
  const seats = sides.map((side, seat): SeatRow => {
    const who = players.seats[seat];
    return {
      table_id: id,
      seat,
      side,
      bot: who === 'computer' ? (bot ?? botAt(hasLevels(about.game) ? players.level : undefined)) : null,
      player: who === 'me' ? owner : null,
      name: who === 'me' ? (players.name ?? `Player ${seat + 1}`) : null,
      invitation_hash: who === 'friend' ? hashOf(invitationToken(key, id, seat, 1)) : null,
      invitations_issued: who === 'friend' ? 1 : 0,
      stand_in_from: null,
      asks_everything: 0,
      stops: null,
      notes: NO_NOTES,
    };
  });
  const table = {
    ...about,
    id,
    owner,
    link_salt: salt,
    watch_hash: hashOf(watchToken(key, salt)),
    rematch: null,
    campaign: null,
    lobby: lobby ? JSON.stringify(lobby) : null,
    seats,
  };
  await db.transaction().execute((transaction) => open(transaction, table, state));
  return { id };
}

export async function openTable(db: Database, key: string, request: AnyNewTable): Opened {
  const fixture = await hostOf(request).fixtureFor(db, hashOf(key), request);
  if (isRefusal(fixture)) return fixture;
  const waits = request.lobby && request.seats.includes('friend');
  return openFixture(db, key, request, { ...fixture, lobby: waits ? fixture.lobby : undefined });
}

/** The same terms, players and spectators' secret, with fresh dice. Whoever asks second gets the same table. */
export const openRematch = (db: Database, tableId: string): Opened =>
  exclusively(db, tableId, async (transaction) => {
    const table = present(await findTable(transaction, tableId), 'the table');
    if (table.campaign) return refuse('A battle of a campaign is fought once.');
    if (table.rematch) return { id: table.rematch };
    const result = await resultOf(transaction, tableId);
    if (!result) return refuse('This game is not over yet.');
    const id = randomId();
    const seats = table.seats.map((seat) => ({
      ...seat,
      table_id: id,
      bot: isComputer(seat) ? seat.bot : null,
      stand_in_from: null,
      invitation_hash: null,
      invitations_issued: 0,
      notes: NO_NOTES,
    }));
    await open(transaction, {
      ...table,
      id,
      seats,
      setup: hostOf(table).rematchSetup?.(table.setup, result) ?? table.setup,
    });
    await linkRematch(transaction, tableId, id);
    return { id };
  });
