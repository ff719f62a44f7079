import { eraseUnusedAssets } from './assets';
import type { Database } from './database';
import { exclusively } from './dialect';

const FREE_SEAT = {
  player: null,
  name: null,
  bot: null,
  stand_in_from: null,
  asks_everything: 0,
  stops: null,
  notes: '[]',
} as const;

/** A table, with its battles if it is a campaign's. */
const familyOf = (db: Database, id: string) =>
  db
    .selectFrom('tables')
    .select('id')
    .where((table) => table.or([table('id', '=', id), table('campaign', '=', id)]));

export const familyIds = async (db: Database, id: string): Promise<string[]> =>
  (await familyOf(db, id).execute()).map((table) => table.id);

/** Its match, seats, chat and battles go with it. */
export async function deleteTable(db: Database, id: string): Promise<void> {
  await exclusively(db, id, (trx) => trx.deleteFrom('tables').where('id', '=', id).execute());
}

/** The match stays for the others. The player's seats are freed, and their name and chat go. */
export const leaveTable = (db: Database, id: string, player: string): Promise<void> =>
  exclusively(db, id, async (trx) => {
    const family = familyOf(trx, id);
    await trx
      .updateTable('seats')
      .set(FREE_SEAT)
      .where('player', '=', player)
      .where('table_id', 'in', family)
      .execute();
    await trx.deleteFrom('chat').where('player', '=', player).where('table_id', 'in', family).execute();
    // A room that still thinks them seated can now write nothing.
    await trx.deleteFrom('claims').where('table_id', 'in', family).execute();
  });

/** All that is a player's away from their tables: the hangar, uploads, and what they said as a spectator. */
export async function deleteBelongings(db: Database, player: string): Promise<void> {
  await exclusively(db, player, async (trx) => {
    for (const kind of ['hangar', 'uploads', 'chat'] as const)
      await trx.deleteFrom(kind).where('player', '=', player).execute();
  });
  await eraseUnusedAssets(db);
}
