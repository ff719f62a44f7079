import type { Database } from '../storage/database';
import { deleteBelongings, deleteTable, familyIds, leaveTable } from '../storage/erasure';
import { mainTablesOf, type StoredTable } from '../storage/tables';

interface Rooms {
  closeAfter(tableIds: string[], change: () => Promise<void>): Promise<void>;
}

/** Its owner deletes a table for everyone. Anyone else only leaves it. Whoever stays comes back to what is left. */
export async function giveUp(
  db: Database,
  rooms: Rooms,
  { id, owner }: Pick<StoredTable, 'id' | 'owner'>,
  player: string,
): Promise<void> {
  await rooms.closeAfter(await familyIds(db, id), () =>
    owner === player ? deleteTable(db, id) : leaveTable(db, id, player),
  );
}

export async function forgetPlayer(db: Database, rooms: Rooms, player: string): Promise<void> {
  for (const table of await mainTablesOf(db, player)) await giveUp(db, rooms, table, player);
  await deleteBelongings(db, player);
}
