import type { Selectable } from 'kysely';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { LARGEST_HANGAR, MOST_ITEMS, whyTooLarge } from '#shared/protocol/hangar';
import type { Item, ItemFile, Save } from '#shared/protocol/hangar';
import type { Database } from './database';
import { exclusively } from './dialect';
import { setItemMentions } from './mentions';
import type { Schema } from './schema';

export interface KeptItem extends Item {
  revision: number;
  shareSalt: string | null;
}

const itemOf = (row: Selectable<Schema['hangar']>): KeptItem => ({
  id: row.id,
  file: JSON.parse(row.file),
  updatedAt: row.updated_at,
  revision: row.revision,
  shareSalt: row.share_salt,
});

const hangarOf = (db: Database, player: string) => db.selectFrom('hangar').where('player', '=', player);

const findRow = (db: Database, player: string, id: string) =>
  hangarOf(db, player).where('id', '=', id).selectAll().executeTakeFirst();

export async function itemsOf(db: Database, player: string): Promise<KeptItem[]> {
  return (await hangarOf(db, player).selectAll().orderBy('updated_at', 'desc').execute()).map(itemOf);
}

export async function findItem(db: Database, player: string, id: string): Promise<KeptItem | undefined> {
  const row = await findRow(db, player, id);
  return row && itemOf(row);
}

export const bytesOfItem = async (db: Database, player: string, id: string): Promise<number> =>
  (await hangarOf(db, player).where('id', '=', id).select('bytes').executeTakeFirst())?.bytes ?? 0;

async function whyNoRoom(db: Database, player: string, id: string, bytes: number): Promise<string | undefined> {
  const others = await hangarOf(db, player).where('id', '!=', id).select('bytes').execute();
  if (others.length >= MOST_ITEMS) return `A hangar holds at most ${MOST_ITEMS} items. Delete one to make room.`;
  if (others.reduce((total, other) => total + other.bytes, bytes) <= LARGEST_HANGAR) return undefined;
  return `A hangar holds at most ${LARGEST_HANGAR / 1e6} MB. Delete something to make room.`;
}

type Outcome = { revision: number } | { conflict: KeptItem } | Refusal;

/** Writes or deletes an item, unless that would undo an edit which the writer has not seen. */
export const saveItem = (db: Database, player: string, { id, file, base, writer, serial }: Save): Promise<Outcome> =>
  exclusively(db, player, async (trx) => {
    const [row, text] = [await findRow(trx, player, id), JSON.stringify(file)];
    const isOwn = row?.writer === writer;
    if (row && isOwn && serial <= row.serial) return { revision: row.revision };
    if (row && !isOwn && row.file === text) return { revision: row.revision };
    if (row && !isOwn && row.revision !== base) return { conflict: itemOf(row) };

    // Counting on from the base keeps an item that was deleted and brought back from using a number twice.
    const revision = (row?.revision ?? base) + 1;
    if (!file) {
      await trx.deleteFrom('hangar').where('player', '=', player).where('id', '=', id).execute();
      return { revision };
    }
    const bytes = Buffer.byteLength(text);
    const noRoom = whyTooLarge(file, bytes) ?? (await whyNoRoom(trx, player, id, bytes));
    if (noRoom) return refuse(noRoom);
    const saved = { revision, writer, serial, bytes, file: text, updated_at: new Date().toISOString() };
    await trx
      .insertInto('hangar')
      .values({ player, id, ...saved })
      .onConflict((conflict) => conflict.columns(['player', 'id']).doUpdateSet(saved))
      .execute();
    await setItemMentions(trx, player, id, text);
    return { revision };
  });

export async function setShare(
  db: Database,
  player: string,
  id: string,
  link: { salt: string; hash: string } | null,
): Promise<void> {
  const share = { share_salt: link?.salt ?? null, share_hash: link?.hash ?? null };
  await db.updateTable('hangar').set(share).where('player', '=', player).where('id', '=', id).execute();
}

export async function findShared(db: Database, hash: string): Promise<ItemFile | undefined> {
  const row = await db.selectFrom('hangar').where('share_hash', '=', hash).select('file').executeTakeFirst();
  return row && JSON.parse(row.file);
}
