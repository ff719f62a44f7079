import type { ChatLine } from '#shared/protocol/messages';
import type { Database } from './database';

export const LINES_KEPT = 200;

/** `player` is who said it, so that they can have it deleted. The caller holds the table's lock. */
export async function insertChat(db: Database, tableId: string, said: ChatLine, player?: string): Promise<void> {
  const { last } = await db
    .selectFrom('chat')
    .select(({ fn }) => fn.max<number | null>('line').as('last'))
    .where('table_id', '=', tableId)
    .executeTakeFirstOrThrow();
  const line = (last ?? 0) + 1;
  await db
    .insertInto('chat')
    .values({ table_id: tableId, line, player: player ?? null, ...said })
    .execute();
  await db
    .deleteFrom('chat')
    .where('table_id', '=', tableId)
    .where('line', '<=', line - LINES_KEPT)
    .execute();
}

export const chatAt = (db: Database, tableId: string): Promise<ChatLine[]> =>
  db.selectFrom('chat').select(['seat', 'name', 'text']).where('table_id', '=', tableId).orderBy('line').execute();
