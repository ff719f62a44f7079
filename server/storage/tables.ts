import { REFEREE, type Result, type Seat } from '#shared/engine/game';
import type { Database } from './database';
import { noteTableMentions } from './mentions';
import { prepared } from './prepared';
import type { Schema } from './schema';

export type SeatRow = Schema['seats'];
export type StoredTable = Schema['tables'] & { seats: SeatRow[] };

export const NO_NOTES = '[]';

const TABLES_LISTED = 500;

export async function insertTable(db: Database, { seats, ...table }: StoredTable): Promise<void> {
  await db.insertInto('tables').values(table).execute();
  await db.insertInto('seats').values(seats).execute();
  await db.insertInto('progress').values({ table_id: table.id, updated_at: new Date().toISOString() }).execute();
  await noteTableMentions(db, table.id, table.lobby + table.setup);
}

const updateProgress = prepared((db, { table_id, ...progress }: Schema['progress']) =>
  db.updateTable('progress').set(progress).where('table_id', '=', table_id),
);

export async function setProgress(
  db: Database,
  id: string,
  waitingOn: Seat | null,
  result: Result | null,
): Promise<void> {
  await updateProgress(db, {
    table_id: id,
    waiting_on: waitingOn,
    result: result && JSON.stringify(result),
    updated_at: new Date().toISOString(),
  });
}

export async function resultOf(db: Database, tableId: string): Promise<Result | null> {
  const row = await db.selectFrom('progress').select('result').where('table_id', '=', tableId).executeTakeFirst();
  return row?.result ? (JSON.parse(row.result) as Result) : null;
}

const seatsAt = (db: Database, tableIds: string[]) =>
  db.selectFrom('seats').selectAll().where('table_id', 'in', tableIds).orderBy('seat').execute();

export async function findTable(db: Database, id: string): Promise<StoredTable | undefined> {
  const table = await db.selectFrom('tables').selectAll().where('id', '=', id).executeTakeFirst();
  return table && { ...table, seats: await seatsAt(db, [id]) };
}

export const tableExists = async (db: Database, id: string): Promise<boolean> =>
  (await db.selectFrom('tables').select('id').where('id', '=', id).executeTakeFirst()) !== undefined;

/** Changes the seats that match, and says whether there were any. */
export async function updateSeats(
  db: Database,
  which: Pick<SeatRow, 'table_id'> & Partial<SeatRow>,
  changes: Partial<SeatRow>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('seats')
    .set(changes)
    .where((seats) => seats.and(which))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function linkRematch(db: Database, id: string, rematch: string): Promise<void> {
  await db.updateTable('tables').set({ rematch }).where('id', '=', id).execute();
}

export interface ListedTable extends Pick<StoredTable, 'id' | 'game' | 'owner' | 'campaign'> {
  title: string;
  seats: SeatRow[];
  lobby: string | null;
  waitingOn: Seat | null;
  result: Result | null;
  updatedAt: string;
}

const tablesWith = (db: Database, player: string) =>
  db
    .selectFrom('tables')
    .select('id')
    .where('owner', '=', player)
    .union(db.selectFrom('seats').select('table_id as id').where('player', '=', player));

/** All that a player owns or sits at. A campaign stands for its battles. */
export const mainTablesOf = (db: Database, player: string): Promise<Pick<StoredTable, 'id' | 'owner'>[]> =>
  db
    .selectFrom('tables')
    .select(['id', 'owner'])
    .where('id', 'in', tablesWith(db, player))
    .where('campaign', 'is', null)
    .execute();

/** The tables that a player owns or sits at, most lately played first. A campaign's battle is listed only for those who are fighting it. */
export async function tablesOf(db: Database, player: string): Promise<ListedTable[]> {
  const seated = db.selectFrom('seats').select('table_id').where('player', '=', player);
  const rows = await db
    .selectFrom('tables')
    .innerJoin('progress', 'progress.table_id', 'tables.id')
    .select(['id', 'game', 'title', 'owner', 'campaign', 'lobby'])
    .select(['waiting_on as waitingOn', 'result', 'updated_at as updatedAt'])
    .where('id', 'in', tablesWith(db, player))
    .where((table) =>
      table.or([table('campaign', 'is', null), table.and([table('result', 'is', null), table('id', 'in', seated)])]),
    )
    .orderBy('updatedAt', 'desc')
    .limit(TABLES_LISTED)
    .execute();
  if (rows.length === 0) return [];
  const seats = await seatsAt(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => ({
    ...row,
    result: row.result ? (JSON.parse(row.result) as Result) : null,
    seats: seats.filter(({ table_id }) => table_id === row.id),
  }));
}

const unfinished = (db: Database) =>
  db
    .selectFrom('tables')
    .innerJoin('progress', 'progress.table_id', 'tables.id')
    .where('waiting_on', 'is not', null)
    .select('id');

const idsOf = async (rows: Promise<{ id: string }[]>) => (await rows).map(({ id }) => id);

export const unfinishedBattlesOf = (db: Database, campaign: string): Promise<string[]> =>
  idsOf(unfinished(db).where('campaign', '=', campaign).execute());

/** A player's seats that others have asked the computer to play: at this table, and anywhere in its campaign. */
export function seatsHandedOver(db: Database, { id, campaign }: StoredTable, player: string): Promise<SeatRow[]> {
  const root = campaign ?? id;
  const tables = unfinished(db).where((table) => table.or([table('id', '=', root), table('campaign', '=', root)]));
  return db
    .selectFrom('seats')
    .selectAll()
    .where('player', '=', player)
    .where('stand_in_from', 'is not', null)
    .where('table_id', 'in', tables)
    .execute();
}

/** The campaigns and their battles at which a computer, or the referee, is to decide. */
export const campaignTablesAwaitingServer = (db: Database): Promise<string[]> =>
  idsOf(
    unfinished(db)
      .leftJoin('seats', (join) =>
        join.onRef('seats.table_id', '=', 'tables.id').onRef('seats.seat', '=', 'waiting_on'),
      )
      .where((table) => table.or([table('game', '=', 'campaign'), table('campaign', 'is not', null)]))
      .where((table) => table.or([table('waiting_on', '=', REFEREE), table('bot', 'is not', null)]))
      .execute(),
  );
