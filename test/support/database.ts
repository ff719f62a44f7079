import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { takeClaim } from '../../server/storage/claims';
import { connectTo, databaseIn, openDatabase } from '../../server/storage/database';
import { isPostgres } from '../../server/storage/dialect';
import { LiveTable } from '../../server/tables/live-table';
import { tenancyOf } from '../../server/tables/tenancy';

/** A new, empty database on the PostgreSQL server at this URL. */
export async function newDatabaseOn(server) {
  const [admin, name] = [await connectTo(server), `test_${randomBytes(6).toString('hex')}`];
  await sql`create database ${sql.id(name)}`.execute(admin);
  await admin.destroy();
  return new URL(name, server).href;
}

/** In PostgreSQL under `npm run test:cluster`, and otherwise in SQLite. `flags` name it to the command line. */
export async function emptyPlace() {
  const server = process.env.SORTIE_TEST_POSTGRES;
  const folder = mkdtempSync(join(tmpdir(), 'sortie-'));
  const place = server ? await newDatabaseOn(server) : databaseIn(folder);
  const flags = server ? ['--database-url', place] : ['--data', folder];
  return { place, flags, remove: () => rmSync(folder, { recursive: true }) };
}

export async function freshDatabase() {
  const { place, flags, remove } = await emptyPlace();
  const db = await openDatabase(place);
  return { db, flags, dispose: () => db.destroy().then(remove) };
}

/** Has the database fail every such write. Gives the function that mends it. */
export async function failWrites(db, write, table) {
  const run = (text) => sql.raw(text).execute(db);
  if (!isPostgres(db)) {
    await run(`create trigger broken before ${write} on ${table} begin select raise(fail, 'broken'); end`);
    return () => run('drop trigger broken');
  }
  await run(`create function broken() returns trigger language plpgsql as $$ begin raise 'broken'; end $$`);
  await run(`create trigger broken before ${write} on ${table} for each row execute function broken()`);
  return () => run('drop function broken cascade');
}

/** A table as a room would hold it, with no sockets. It takes the claim of the last one loaded so. */
export async function loadTable(services, id, vacate = () => {}) {
  const { db } = services;
  const claim = { table_id: id, room: randomBytes(6).toString('hex'), process: 'test' };
  await db.deleteFrom('claims').where('table_id', '=', id).execute();
  await takeClaim(db, claim);
  return LiveTable.load(services, tenancyOf(db, claim, { setBusy() {}, vacate }));
}
