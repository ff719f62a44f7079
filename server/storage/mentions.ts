import type { Database } from './database';

/** Well within the values that either database takes in one statement. */
const ROWS_AT_ONCE = 1000;

/** Assets are named by their hashes and in no other way, so this finds them in a file of any format. */
function* hashesIn(json: string): Generator<string[]> {
  const hashes = [...new Set(json.match(/(?<=")[0-9a-f]{64}(?=")/g))];
  while (hashes.length > 0) yield hashes.splice(0, ROWS_AT_ONCE);
}

/** A table holds an asset until the table is deleted, as its replay shows it too. */
export async function noteTableMentions(db: Database, table_id: string, json: string): Promise<void> {
  for (const hashes of hashesIn(json)) {
    await db
      .insertInto('table_mentions')
      .values(hashes.map((hash) => ({ table_id, hash })))
      .onConflict((known) => known.doNothing())
      .execute();
  }
}

export async function setItemMentions(db: Database, player: string, id: string, json: string): Promise<void> {
  await db.deleteFrom('hangar_mentions').where('player', '=', player).where('id', '=', id).execute();
  for (const hashes of hashesIn(json)) {
    await db
      .insertInto('hangar_mentions')
      .values(hashes.map((hash) => ({ player, id, hash })))
      .execute();
  }
}

export async function mentionedAmong(db: Database, hashes: string[]): Promise<string[]> {
  const among = (table: 'table_mentions' | 'hangar_mentions') =>
    db.selectFrom(table).select('hash').where('hash', 'in', hashes);
  return (await among('table_mentions').union(among('hangar_mentions')).execute()).map(({ hash }) => hash);
}
