import type { Migration } from 'kysely';
import { createTables } from './001-tables';

/** Numbered, and never changed or removed once released. */
export const migrations: Record<string, Migration> = {
  '001': { up: createTables },
};
