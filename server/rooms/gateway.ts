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
import { adoptOrphans, closeStaleRooms } from './rounds';
import { TableRoom, type Arrival, type RoomOptions } from './table-room';

const ROUND_MS = 3000;
/** Time for a dead process to be found out and its table loaded, and less than a page waits for an answer. */
const PATIENCE_MS = 10_000;

/** How many connections a table may have before it refuses one more. A crowd of spectators leaves room for players. */
const FULL_FOR = { spectator: 100, player: 120 };

export interface Gateway {
  /** `addressOf` gives the address at which the site's other processes reach this one, once the port is known. */
  listen(port: number, host: string, addressOf: () => string): Promise<void>;
  /** Loads the table's room if need be, and gives what the client needs to open its socket. */
  reserve(tableId: string, arrival: Arrival, role: keyof typeof FULL_FOR): Promise<object | Refusal>;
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
  function wake(tableId: string): void {
    if (!stopRounds) return;
    unwoken.delete(tableId);
    promptly(
      async () => (await tableExists(db, tableId)) && directory.withRoom(tableId, (room) => tell(room, 'refresh')),
    ).catch((err: unknown) => {
      log.warn({ err, table: tableId }, 'A table could not be woken');
      unwoken.add(tableId);
    });
  }

  async function goRound(): Promise<void> {
    for (const tableId of [...unwoken]) wake(tableId);
    await closeStaleRooms(db, options.rooms);
    await promptly(() => adoptOrphans(db, wake));
  }

  return {
    async listen(port, host, addressOf) {
      await server.listen(port, host);
      options.address = addressOf();
      stopRounds = repeatedly(ROUND_MS, goRound, 'The rooms could not be checked');
      for (const id of await campaignTablesAwaitingServer(db)) wake(id);
    },

    wake,

    reserve: (tableId, arrival, role) =>
      promptly(() =>
        directory.withRoom(tableId, async (found) => {
          if (found.clients >= FULL_FOR[role]) return refuse('This table is full. Try again when someone has left.');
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
