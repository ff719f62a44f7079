import type { ChatLine } from '#shared/protocol/messages';
import type { Database } from './database';

const LINES_SHOWN = 200;

export async function insertChat(db: Database, tableId: string, line: ChatLine): Promise<void> {
  await db
    .insertInto('chat')
    .values({ table_id: tableId, ...line })
    .execute();
}

export async function latestChat(db: Database, tableId: string): Promise<ChatLine[]> {
  const lines = await db
    .selectFrom('chat')
    .select(['seat', 'name', 'text'])
    .where('table_id', '=', tableId)
    .orderBy('id', 'desc')
    .limit(LINES_SHOWN)
    .execute();
  return lines.toReversed();
}
