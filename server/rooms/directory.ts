import { matchMaker, type IRoomCache } from 'colyseus';
import { claimOn } from '../storage/claims';
import type { Database } from '../storage/database';
import type { TableRoom } from './table-room';

export const ROOM = 'table';

const MOST_TRIES = 3;

export const localRoom = (roomId: string) => matchMaker.getLocalRoomById(roomId) as TableRoom | undefined;

/** Colyseus goes on listing the rooms of a killed process, so the process is asked. It has two seconds to answer. */
export const isRunning = async (processId: string): Promise<boolean> =>
  processId === matchMaker.processId || matchMaker.healthCheckProcessId(processId);

async function runningRoom(roomId: string): Promise<IRoomCache | undefined> {
  const local = localRoom(roomId);
  if (local) return local.isClosing ? undefined : local.listing;
  const listing: IRoomCache | undefined = await matchMaker.getRoomById(roomId);
  return listing && listing.processId !== matchMaker.processId && (await isRunning(listing.processId))
    ? listing
    : undefined;
}

/** Knows the one room in which each table is live. The database has the last word, and Redis only leads there. */
export class Directory {
  private readonly finding = new Map<string, Promise<IRoomCache>>();

  constructor(private readonly db: Database) {}

  async find(tableId: string): Promise<IRoomCache | undefined> {
    const claim = await claimOn(this.db, tableId);
    return claim && runningRoom(claim.room);
  }

  /** A room may close just as it is called, and is then loaded again. */
  async withRoom<T>(tableId: string, call: (room: IRoomCache) => Promise<T>, tries = MOST_TRIES): Promise<T> {
    const room = await this.findOrLoad(tableId);
    try {
      return await call(room);
    } catch (error) {
      if (tries === 1) throw error;
      return this.withRoom(tableId, call, tries - 1);
    }
  }

  /** Visitors who arrive together wait for the same room. */
  private findOrLoad(tableId: string): Promise<IRoomCache> {
    const found = this.finding.get(tableId) ?? this.settle(tableId).finally(() => this.finding.delete(tableId));
    this.finding.set(tableId, found);
    return found;
  }

  /** The room is listed before it claims the table, so a process that loses the race finds the winner. */
  private async settle(tableId: string): Promise<IRoomCache> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const claim = await claimOn(this.db, tableId);
      const running = claim && (await runningRoom(claim.room));
      if (running) return running;
      const created = await matchMaker.createRoom(ROOM, {});
      if (await localRoom(created.roomId)?.takeOver(tableId, claim?.room)) return created;
    }
    throw new Error('The table kept changing hands.');
  }
}
