import { join } from 'node:path';
import { Kysely, Migrator, type Dialect } from 'kysely';
import { migrations } from './migrations/all';
import type { PostgresSettings } from './postgres';
import type { Schema } from './schema';
import { sqliteAt } from './sqlite';

export type Database = Kysely<Schema>;

export const isPostgresUrl = (place: string): boolean => /^postgres(ql)?:\/\//.test(place);

export const databaseIn = (folder: string): string => join(folder, 'sortie.db');

const dialectFor = async (place: string, settings?: PostgresSettings): Promise<Dialect> =>
  isPostgresUrl(place) ? (await import('./postgres')).postgresAt(place, settings) : sqliteAt(place);

/** The place is a PostgreSQL URL, or an SQLite file. Its schema is left as it is. */
export const connectTo = async (place: string, settings?: PostgresSettings): Promise<Database> =>
  new Kysely<Schema>({ dialect: await dialectFor(place, settings) });

export const migratorOf = (db: Database): Migrator =>
  new Migrator({ db, provider: { getMigrations: async () => migrations } });

/** Brings the schema up to date first. Of processes that start together, one does so and the others wait. */
export async function openDatabase(place: string): Promise<Database> {
  const migrating = await connectTo(place, { isPatient: true });
  const { error } = await migratorOf(migrating).migrateToLatest();
  await migrating.destroy();
  if (!error) return connectTo(place);
  const isNewer = error instanceof Error && error.message.includes('corrupted migrations');
  throw isNewer ? new Error('it was written by a newer Sortie') : error;
}
