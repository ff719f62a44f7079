import type { Database } from './database';

interface Write {
  work(trx: Database): Promise<unknown>;
  resolve(result: never): void;
  reject(error: unknown): void;
}

const waiting = new WeakMap<Database, Write[]>();

async function commit(db: Database, group: Write[]): Promise<void> {
  try {
    const results = await db.transaction().execute(async (trx) => {
      const done: unknown[] = [];
      for (const { work } of group) done.push(await work(trx));
      return done;
    });
    group.forEach(({ resolve }, place) => resolve(results[place] as never));
  } catch (error) {
    // One write's failure is not the others'.
    if (group.length === 1) group[0]?.reject(error);
    else for (const write of group) await commit(db, [write]);
  }
}

/**
 * Writes that come in one turn of the event loop share a transaction, and so one wait for the disk. The busier the
 * server, the larger the groups. A write may be run twice, so it must do nothing outside the database.
 */
export const inNextCommit = <T>(db: Database, work: (trx: Database) => Promise<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    const group = waiting.get(db) ?? [];
    if (group.push({ work, resolve, reject }) > 1) return;
    waiting.set(db, group);
    setImmediate(() => {
      waiting.delete(db);
      void commit(db, group);
    });
  });
