import type { Database } from './database';
import { insertMatch, type Moment } from './matches';
import { updateSeats, type StoredTable } from './tables';

export interface LobbySide {
  /** Who has agreed to this revision. It binds nobody who takes the seat after them. */
  agreedBy: string | null;
}

/** What every game's lobby has. The table's `setup` holds the terms that it comes to. */
export interface Lobby {
  revision: number;
  lastChange: string | null;
  sides: LobbySide[];
}

export const lobbyOf = ({ lobby }: Pick<StoredTable, 'lobby'>): Lobby | null =>
  lobby === null ? null : (JSON.parse(lobby) as Lobby);

export async function hasLobby(db: Database, id: string): Promise<boolean> {
  const row = await db.selectFrom('tables').select('lobby').where('id', '=', id).executeTakeFirst();
  return Boolean(row?.lobby);
}

/** My tables sorts by the time in it. */
export const lobbyColumn = (lobby: Lobby): string => JSON.stringify({ ...lobby, updatedAt: new Date().toISOString() });

const updateTable = (db: Database, id: string, changes: Partial<Pick<StoredTable, 'lobby' | 'title' | 'setup'>>) =>
  db.updateTable('tables').set(changes).where('id', '=', id).execute();

export async function saveAgreement(db: Database, id: string, lobby: Lobby): Promise<void> {
  await updateTable(db, id, { lobby: lobbyColumn(lobby) });
}

export const saveRevision = (
  db: Database,
  id: string,
  lobby: Lobby,
  { title, setup, sides }: Pick<StoredTable, 'title' | 'setup'> & { sides: string[] },
): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    await updateTable(transaction, id, { lobby: lobbyColumn(lobby), title, setup });
    for (const [seat, side] of sides.entries()) await updateSeats(transaction, { table_id: id, seat }, { side });
  });

/** A table has a lobby or a match, never both and never neither. */
export const closeLobby = (db: Database, id: string, opening: Moment): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    await updateTable(transaction, id, { lobby: null });
    await insertMatch(transaction, id, opening);
  });
