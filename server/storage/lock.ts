import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Long enough for a server that is already stopping to let go. */
const PATIENCE_MS = 1000;

/**
 * Makes the folder if need be, and keeps other servers out of it: each would hold its own idea of a live table.
 * SQLite's lock is the operating system's, so it ends with the process and `kill -9` leaves nothing to clear up.
 * It is on a file of its own, so that the database can still be read and backed up. Returns the function that unlocks.
 */
export function lockFolder(directory: string): () => void {
  if (statSync(directory, { throwIfNoEntry: false })?.isFile()) throw new Error('it is a file, not a folder');
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const lock = new Sqlite(join(directory, 'sortie.lock'), { timeout: PATIENCE_MS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    const isHeld = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY';
    throw isHeld ? new Error('another Sortie is using it. Stop that one, or pick another folder with --data') : error;
  }
  return () => void lock.close();
}
