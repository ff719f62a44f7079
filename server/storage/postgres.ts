import type { Socket } from 'node:net';
import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { Outage } from './outage';

const CONNECT_MS = 3000;
/** Longer than a query may have to wait for a frozen process's lock. */
const SILENCE_MS = 15_000;
const SITE_LOCK = 7979;

/** SQLSTATE classes: connection, transaction state, resources, operator intervention, system. */
const PASSING_FAULT = /^(08|25|53|57|58)/;
const DISK_FULL = '53100';

export interface PostgresSettings {
  /** For a backup or a migration, which may rightly take minutes over one step. */
  isPatient?: boolean;
}

function explained(error: unknown): never {
  const code = error instanceof pg.DatabaseError ? (error.code ?? '') : undefined;
  if (code === DISK_FULL) throw new Outage('full', error);
  throw code === undefined || PASSING_FAULT.test(code) ? new Outage('unreachable', error) : error;
}

/** PostgreSQL's text cannot hold a NUL, which SQLite's can. */
const storable = (value: unknown) => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);

/** Sums and times are far below 2^53, and SQLite gives them as numbers. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (id, format) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id, format)),
};

/** An error with no listener would end the process. The query that it interrupts is told too. */
const unheeded = () => undefined;

export function postgresAt(url: string, { isPatient = false }: PostgresSettings = {}): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    types,
  });
  pool.on('error', unheeded).on('connect', (client) => {
    const socket = client.connection.stream as Socket;
    client.on('error', unheeded);
    // pg's own query_timeout would hand the connection on with its transaction still open.
    if (!isPatient) socket.setTimeout(SILENCE_MS, () => socket.destroy());
  });

  async function connect() {
    const client = await pool.connect().catch((error: unknown) => Promise.reject(new Outage('unreachable', error)));
    const query = (text: string, values: unknown[]) => client.query(text, values.map(storable)).catch(explained);
    return { query, release: () => client.release() } as unknown as PostgresPoolClient;
  }
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}

/**
 * Processes that share Redis may share a database. One without Redis cannot hear the others, so it must be alone.
 * Returns the function that unlocks.
 */
export async function lockSite(url: string, isShared: boolean): Promise<() => Promise<void>> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_MS }).on('error', unheeded);
  await client.connect();
  const lock = isShared ? 'pg_try_advisory_lock_shared' : 'pg_try_advisory_lock';
  const { rows } = await client.query(`select ${lock}($1, 0) as taken`, [SITE_LOCK]);
  if (rows[0].taken) return () => client.end();
  await client.end();
  throw new Error('another Sortie is using it. To run several, give them all the same SORTIE_REDIS_URL');
}
