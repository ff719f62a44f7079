import { startMatch } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { NewTable } from '#shared/protocol/requests';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { games } from '../games';
import type { Database } from '../storage/database';
import { isFinished } from '../storage/matches';
import { findTable, insertTable, linkRematch, type SeatRow, type StoredTable } from '../storage/tables';
import { termsFor } from './menu';
import { hashOf, invitationToken, randomId, randomSeed, watchToken } from './secrets';

const COMPUTER = 'greedy';

async function open(db: Database, table: StoredTable): Promise<void> {
  const { game } = present(games.get(table.game), `the game ${table.game}`);
  const { match, events } = startMatch(game, JSON.parse(table.setup), randomSeed());
  const view = game.view(match.state, null);
  const patch = [{ op: 'replace', path: '', value: view }];
  await insertTable(db, table, { match, view, events, patch, seat: null, command: null });
}

export async function openTable(db: Database, key: string, request: NewTable): Promise<{ id: string } | Refusal> {
  const terms = termsFor(request);
  if (isRefusal(terms)) return terms;
  if (request.seats.length !== terms.forces.length) return refuse(`This scenario has ${terms.forces.length} seats.`);

  const [id, salt, owner] = [randomId(), randomId(), hashOf(key)];
  const seats = terms.forces.map(({ name: side }, seat): SeatRow => {
    const who = request.seats[seat];
    return {
      table_id: id,
      seat,
      side,
      bot: who === 'computer' ? COMPUTER : null,
      player: who === 'me' ? owner : null,
      name: who === 'me' ? (request.name ?? `Player ${seat + 1}`) : null,
      invitation_hash: who === 'friend' ? hashOf(invitationToken(key, id, seat, 1)) : null,
      invitations_issued: who === 'friend' ? 1 : 0,
      asks_everything: 0,
    };
  });
  const table = {
    id,
    game: 'skirmish',
    title: `${terms.name}: ${GAME_TYPES[terms.gameType].name}`,
    owner,
    link_salt: salt,
    watch_hash: hashOf(watchToken(key, salt)),
    setup: JSON.stringify(terms),
    rematch: null,
    seats,
  };
  await db.transaction().execute((transaction) => open(transaction, table));
  return { id };
}

/** The same terms, players and spectators' secret, with fresh dice. Whoever asks second gets the same table. */
export const openRematch = (db: Database, tableId: string): Promise<{ id: string } | Refusal> =>
  db.transaction().execute(async (transaction) => {
    const table = present(await findTable(transaction, tableId), 'the table');
    if (table.rematch) return { id: table.rematch };
    if (!(await isFinished(transaction, tableId))) return refuse('This game is not over yet.');
    const id = randomId();
    const seats = table.seats.map((seat) => ({ ...seat, table_id: id, invitation_hash: null, invitations_issued: 0 }));
    await open(transaction, { ...table, id, seats });
    await linkRematch(transaction, tableId, id);
    return { id };
  });
