import type { Database } from './database';
import { insertMatch, type Moment } from './matches';
import { noteTableMentions } from './mentions';
import { setProgress, updateSeats, type StoredTable } from './tables';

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

async function updateTable(db: Database, id: string, changes: Partial<Pick<StoredTable, 'lobby' | 'title' | 'setup'>>) {
  await db.updateTable('tables').set(changes).where('id', '=', id).execute();
  await setProgress(db, id, null, null);
}

export const saveAgreement = (db: Database, id: string, lobby: Lobby): Promise<void> =>
  updateTable(db, id, { lobby: JSON.stringify(lobby) });

export async function saveRevision(
  trx: Database,
  id: string,
  revised: Lobby,
  { title, setup, sides }: Pick<StoredTable, 'title' | 'setup'> & { sides: string[] },
): Promise<void> {
  const lobby = JSON.stringify(revised);
  await updateTable(trx, id, { lobby, title, setup });
  await noteTableMentions(trx, id, lobby + setup);
  for (const [seat, side] of sides.entries()) await updateSeats(trx, { table_id: id, seat }, { side });
}

/** A table has a lobby or a match, never both and never neither. */
export async function closeLobby(trx: Database, id: string, opening: Moment): Promise<void> {
  await updateTable(trx, id, { lobby: null });
  await insertMatch(trx, id, opening);
}
