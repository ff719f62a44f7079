import { matchMaker } from 'colyseus';
import { unique } from '#shared/engine/collections';
import { allClaims, dropClaims } from '../storage/claims';
import type { Database } from '../storage/database';
import { campaignTablesAwaitingServer } from '../storage/tables';
import { isRunning } from './directory';
import type { TableRoom } from './table-room';

/** Closes the rooms of this process whose tables have gone to another, though they have tried no write since. */
export async function closeStaleRooms(db: Database, rooms: Set<TableRoom>): Promise<void> {
  const holders = [...rooms].filter(({ claim }) => claim);
  const claimed = new Set((await allClaims(db)).map(({ room }) => room));
  for (const room of holders) if (!claimed.has(room.roomId)) room.vacate();
}

/** Players bring a dead process's tables back by reconnecting. This gives those that play on with nobody there. */
export async function orphansOfTheDead(db: Database): Promise<string[]> {
  const others = unique((await allClaims(db)).map(({ process }) => process)).filter(
    (id) => id !== matchMaker.processId,
  );
  const dead = (await Promise.all(others.map(async (process) => ((await isRunning(process)) ? [] : [process])))).flat();
  if (dead.length === 0) return [];
  const orphans = await campaignTablesAwaitingServer(db);
  for (const process of dead) await dropClaims(db, { process });
  return orphans;
}
