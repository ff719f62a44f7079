import type { Server as HttpServer } from 'node:http';
import { matchMaker } from 'colyseus';
import { refuse, type Refusal } from '#shared/engine/refusal';
import type { TerrainRequest } from '#shared/protocol/requests';
import { repeatedly, within } from '../clock';
import type { Limits } from '../limits/limits';
import { log } from '../log';
import { Outage } from '../storage/outage';
import { campaignTablesAwaitingServer, tableExists } from '../storage/tables';
import type { Services } from '../tables/steward';
import type { Outcome } from '../tables/work-queue';
import { colyseusOn } from './colyseus';
import { Directory, ROOM } from './directory';
import { routeSockets } from './forwarding';
import type { Redis } from './redis';
import { closeStaleRooms, orphansOfTheDead } from './rounds';
import { TableRoom, type Arrival, type RoomOptions } from './table-room';

const ROUND_MS = 3000;
/** Time for a dead process to be found out and its table loaded, and less than a page waits for an answer. */
const PATIENCE_MS = 10_000;

/** With so many connections a table refuses spectators. It never refuses a player, whom a crowd could otherwise shut out. */
const FULL = 100;

export interface Gateway {
  /** `addressOf` gives the address at which the site's other processes reach this one, once the port is known. */
  listen(port: number, host: string, addressOf: () => string): Promise<void>;
  /** Loads the table's room if need be, and gives what the client needs to open its socket. */
  reserve(tableId: string, arrival: Arrival, role: 'player' | 'spectator'): Promise<object | Refusal>;
  /** Tells the table's room, if it is loaded, that its seats or its rematch have changed. */
  refresh(tableId: string): Promise<void>;
  wake: Services['wake'];
  /** An edit comes by HTTP, as it may be far larger than a socket message. */
  editTerrain(tableId: string, player: string, request: TerrainRequest): Outcome;
  /** Closes these tables' rooms once something has been deleted from under them. */
  closeAfter(tableIds: string[], deleting: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

export function openGateway(http: HttpServer, given: Omit<Services, 'wake'>, limits: Limits, redis?: Redis): Gateway {
  const { db } = given;
  const [server, directory] = [colyseusOn(http, redis), new Directory(db)];
  const options: RoomOptions = { services: { ...given, wake }, limits, rooms: new Set(), address: '' };
  server.define(ROOM, TableRoom, { options });
  routeSockets(http);
  const unwoken = new Set<string>();
  let stopRounds: (() => void) | undefined;

  function promptly<T>(work: () => Promise<T>): Promise<T> {
    if (redis && !redis.isReady()) return Promise.reject(new Outage('unreachable', new Error('Redis is down')));
    return within(PATIENCE_MS, work());
  }

  const tell = ({ roomId }: { roomId: string }, method: 'refresh' | 'vacate') =>
    matchMaker.remoteRoomCall(roomId, method, []);

  /** One that cannot be woken now is tried again in the next round. */
  async function woken(tableId: string): Promise<void> {
    if (!stopRounds) return;
    unwoken.delete(tableId);
    try {
      await promptly(
        async () => (await tableExists(db, tableId)) && directory.withRoom(tableId, (room) => tell(room, 'refresh')),
      );
    } catch (err) {
      log.warn({ err, table: tableId }, 'A table could not be woken');
      unwoken.add(tableId);
    }
  }

  function wake(tableId: string): void {
    void woken(tableId);
  }

  /** One at a time, as there may be hundreds, and players are waiting for their own tables. */
  async function wakeAll(tableIds: string[]): Promise<void> {
    for (const tableId of tableIds) await woken(tableId);
  }

  async function goRound(): Promise<void> {
    await closeStaleRooms(db, options.rooms);
    for (const tableId of await promptly(() => orphansOfTheDead(db))) unwoken.add(tableId);
    await wakeAll([...unwoken]);
  }

  return {
    async listen(port, host, addressOf) {
      await server.listen(port, host);
      options.address = addressOf();
      stopRounds = repeatedly(ROUND_MS, goRound, 'The rooms could not be checked');
      void wakeAll(await campaignTablesAwaitingServer(db));
    },

    wake,

    reserve: (tableId, arrival, role) =>
      promptly(() =>
        directory.withRoom(tableId, async (found) => {
          if (role === 'spectator' && found.clients >= FULL)
            return refuse('This table is full. Try again when someone has left.');
          const { room, sessionId } = await matchMaker.reserveSeatFor(found, arrival);
          return { room: { name: room.name, roomId: room.roomId, processId: room.processId }, sessionId };
        }),
      ),

    refresh: (tableId) =>
      promptly(async () => {
        const room = await directory.find(tableId);
        if (room) await tell(room, 'refresh');
        // What was changed is stored, so its maker is not told that it failed.
      }).catch(() => void unwoken.add(tableId)),

    editTerrain: (tableId, player, request) =>
      promptly(() =>
        // It is not tried twice, as a call that timed out may yet have been carried out.
        directory.withRoom(
          tableId,
          ({ roomId }) => matchMaker.remoteRoomCall(roomId, 'editTerrain', [player, request], PATIENCE_MS),
          1,
        ),
      ).then((refusal) => refusal ?? undefined),

    async closeAfter(tableIds, deleting) {
      const rooms = await promptly(() => Promise.all(tableIds.map((id) => directory.find(id))));
      await deleting();
      await Promise.allSettled(rooms.map((room) => room && tell(room, 'vacate')));
    },

    close() {
      stopRounds?.();
      stopRounds = undefined;
      return server.gracefullyShutdown(false);
    },
  };
}
