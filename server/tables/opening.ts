import { matchFrom, startMatch } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { SET_UP } from '#shared/engine/record';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { AnyNewTable, Players } from '#shared/protocol/requests';
import { titleOf } from '#shared/skirmish/narration';
import type { Terms } from '#shared/skirmish/terms';
import { hostedGame } from '../games';
import type { Database } from '../storage/database';
import { lobbyColumn, type Lobby } from '../storage/lobbies';
import { insertMatch, isFinished, momentOf, type Moment } from '../storage/matches';
import { findTable, insertTable, linkRematch, type SeatRow, type StoredTable } from '../storage/tables';
import { lobbyFor } from './agreeing';
import { fetchArmies } from './armies';
import { NO_NOTES } from './notes';
import { fetchScenario } from './scenarios';
import { hashOf, invitationToken, randomId, randomSeed, watchToken } from './secrets';
import { checkedScenario } from './table-terms';

const COMPUTER = 'greedy';

/** What is to be played at a new table. */
export interface Fixture extends Pick<StoredTable, 'game' | 'title' | 'setup'> {
  sides: string[];
  /** Where to start from, if not from the set-up. */
  state?: unknown;
  /** If given, the match waits until the players have agreed to it. */
  lobby?: Lobby;
}

export type Opened = Promise<{ id: string } | Refusal>;

/** Every match has a fresh seed, wherever it starts from. */
export function openingOf(table: StoredTable, state?: unknown): Moment {
  const [{ game }, seed] = [hostedGame(table.game), randomSeed()];
  const start = state ? { match: matchFrom(state, seed), events: [] } : startMatch(game, JSON.parse(table.setup), seed);
  return momentOf(game, null, start, SET_UP);
}

async function open(db: Database, table: StoredTable, state?: unknown): Promise<void> {
  await insertTable(db, table);
  if (table.lobby === null) await insertMatch(db, table.id, openingOf(table, state));
}

export async function openFixture(db: Database, key: string, players: Players, fixture: Fixture): Opened {
  const { sides, state, lobby, ...about } = fixture;
  if (players.seats.length !== sides.length) return refuse(`This scenario has ${sides.length} seats.`);

  const [id, salt, owner] = [randomId(), randomId(), hashOf(key)];
  const seats = sides.map((side, seat): SeatRow => {
    const who = players.seats[seat];
    return {
      table_id: id,
      seat,
      side,
      bot: who === 'computer' ? COMPUTER : null,
      player: who === 'me' ? owner : null,
      name: who === 'me' ? (players.name ?? `Player ${seat + 1}`) : null,
      invitation_hash: who === 'friend' ? hashOf(invitationToken(key, id, seat, 1)) : null,
      invitations_issued: who === 'friend' ? 1 : 0,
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
    lobby: lobby ? lobbyColumn(lobby) : null,
    seats,
  };
  await db.transaction().execute((transaction) => open(transaction, table, state));
  return { id };
}

export const fixtureOf = (terms: Terms): Fixture => ({
  game: 'skirmish',
  title: titleOf(terms),
  setup: JSON.stringify(terms),
  sides: terms.forces.map(({ name }) => name),
});

export async function openTable(db: Database, key: string, request: AnyNewTable): Opened {
  if (!('scenario' in request)) return refuse('This server does not host that game.');
  const written = await fetchScenario(db, hashOf(key), request.scenario);
  if (isRefusal(written)) return written;
  const fetched = await fetchArmies(db, hashOf(key), written, request);
  if (isRefusal(fetched)) return fetched;
  const checked = checkedScenario(written, { ...request, armies: fetched.map(({ army }) => army) });
  if (isRefusal(checked)) return checked;
  const waits = request.lobby && request.seats.includes('friend');
  const lobby = waits ? lobbyFor(checked.scenario, fetched, written) : undefined;
  return openFixture(db, key, request, { ...fixtureOf(checked.terms), lobby });
}

/** The same terms, players and spectators' secret, with fresh dice. Whoever asks second gets the same table. */
export const openRematch = (db: Database, tableId: string): Opened =>
  db.transaction().execute(async (transaction) => {
    const table = present(await findTable(transaction, tableId), 'the table');
    if (table.rematch) return { id: table.rematch };
    if (!(await isFinished(transaction, tableId))) return refuse('This game is not over yet.');
    const id = randomId();
    const seats = table.seats.map((seat) => ({
      ...seat,
      table_id: id,
      invitation_hash: null,
      invitations_issued: 0,
      notes: NO_NOTES,
    }));
    await open(transaction, { ...table, id, seats });
    await linkRematch(transaction, tableId, id);
    return { id };
  });
