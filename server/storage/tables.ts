import { sql } from 'kysely';
import type { Result, Seat } from '#shared/engine/game';
import type { Database } from './database';
import type { Schema } from './schema';

export type SeatRow = Schema['seats'];
export type StoredTable = Schema['tables'] & { seats: SeatRow[] };

const TABLES_LISTED = 200;

export async function insertTable(db: Database, { seats, ...table }: StoredTable): Promise<void> {
  await db.insertInto('tables').values(table).execute();
  await db.insertInto('seats').values(seats).execute();
}

const seatsAt = (db: Database, tableIds: string[]) =>
  db.selectFrom('seats').selectAll().where('table_id', 'in', tableIds).orderBy('seat').execute();

export async function findTable(db: Database, id: string): Promise<StoredTable | undefined> {
  const table = await db.selectFrom('tables').selectAll().where('id', '=', id).executeTakeFirst();
  return table && { ...table, seats: await seatsAt(db, [id]) };
}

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

export interface ListedTable extends Pick<StoredTable, 'id' | 'game'> {
  title: string;
  seats: SeatRow[];
  lobby: string | null;
  waitingOn: Seat | null;
  result: Result | null;
  updatedAt: string;
}

/** The tables that a player owns or sits at, most lately played first. */
export async function tablesOf(db: Database, player: string): Promise<ListedTable[]> {
  const seated = db.selectFrom('seats').select('table_id').where('player', '=', player);
  const rows = await db
    .selectFrom('tables')
    .leftJoin('matches', 'matches.table_id', 'tables.id')
    .select(['id', 'game', 'title', 'lobby', 'waiting_on as waitingOn', 'result'])
    .select(sql<string>`coalesce(updated_at, lobby ->> 'updatedAt')`.as('updatedAt'))
    .where((table) => table.or([table('owner', '=', player), table('id', 'in', seated)]))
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
