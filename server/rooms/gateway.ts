import type { Server as HttpServer } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { matchMaker, Server } from 'colyseus';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { LARGEST_MESSAGE } from '#shared/protocol/limits';
import type { TerrainRequest } from '#shared/protocol/requests';
import { log } from '../log';
import type { Visitor } from '../tables/seating';
import type { Services } from '../tables/steward';
import type { Outcome } from '../tables/work-queue';
import { TableRoom, type JoinOptions } from './table-room';

const ROOM = 'table';
const WAKE_TRIES = 3;
const WAKE_RETRY_MS = 1000;

/** How many connections a table may have before it refuses one more. A crowd of spectators leaves room for players. */
const FULL_FOR = { spectator: 100, player: 120 };

/** Colyseus's own route lets anyone create rooms, with any options and a body of any size. Our API admits instead. */
class ServerWithoutMatchmaking extends Server {
  protected override attachMatchMakingRoutes(): void {}
}

/** Colyseus logs a stack trace when it cannot listen, which the command line explains in a sentence. */
class Transport extends WebSocketTransport {
  constructor(http: HttpServer) {
    super({ server: http, maxPayload: LARGEST_MESSAGE });
    this.wss.removeAllListeners('error').on('error', (err: Error) => {
      if (http.listening) log.error({ err }, 'A connection could not be accepted');
    });
  }
}

export interface Gateway {
  listen(port: number, host: string): Promise<void>;
  /** Loads the table's room if need be, and gives what the client needs to open its socket. */
  reserve(tableId: string, visitor: Visitor, role: keyof typeof FULL_FOR): Promise<object | Refusal>;
  /** Tells the table's room, if it is loaded, that its seats or its rematch have changed. */
  refresh(tableId: string): Promise<void>;
  wake: Services['wake'];
  /** An edit comes by HTTP, as it may be far larger than a socket message. */
  editTerrain(tableId: string, player: string, request: TerrainRequest): Outcome;
  close(): Promise<void>;
}

export function openGateway(http: HttpServer, services: Omit<Services, 'wake'>): Gateway {
  const server = new ServerWithoutMatchmaking({
    transport: new Transport(http),
    greet: false,
    gracefullyShutdown: false,
    logger: log.child({}, { level: 'warn' }),
  });
  server.define(ROOM, TableRoom, { services: { ...services, wake } }).filterBy(['tableId']);
  let isClosing = false;

  const roomOf = async (tableId: string) => (await matchMaker.query({ name: ROOM, tableId }))[0];
  // A table must never be live in two rooms, so visitors who arrive together wait for the same one.
  const finding = new Map<string, ReturnType<typeof matchMaker.createRoom>>();
  function findOrLoad(tableId: string) {
    const found =
      finding.get(tableId) ??
      roomOf(tableId)
        .then((room) => room ?? matchMaker.createRoom(ROOM, { tableId }))
        .finally(() => finding.delete(tableId));
    finding.set(tableId, found);
    return found;
  }

  /** A room may be disposed just as it is called, so a failure is tried again. */
  function wake(tableId: string, tries = WAKE_TRIES): void {
    if (isClosing) return;
    findOrLoad(tableId)
      .then(({ roomId }) => matchMaker.remoteRoomCall(roomId, 'refresh', []))
      .catch((err: unknown) => {
        if (tries > 1) setTimeout(() => wake(tableId, tries - 1), WAKE_RETRY_MS).unref();
        else log.error({ err, table: tableId }, 'A table could not be woken');
      });
  }

  return {
    listen: (port, host) => server.listen(port, host),
    wake,
    async reserve(tableId, visitor, role) {
      const found = await findOrLoad(tableId);
      if (found.clients >= FULL_FOR[role]) return refuse('This table is full. Try again when someone has left.');
      const options: JoinOptions = { visitor };
      const { room, sessionId } = await matchMaker.reserveSeatFor(found, options);
      return { room: { name: room.name, roomId: room.roomId, processId: room.processId }, sessionId };
    },
    async refresh(tableId) {
      const room = await (finding.get(tableId) ?? roomOf(tableId));
      if (room) await matchMaker.remoteRoomCall(room.roomId, 'refresh', []);
    },
    async editTerrain(tableId, player, request) {
      return matchMaker.remoteRoomCall((await findOrLoad(tableId)).roomId, 'editTerrain', [player, request]);
    },
    close() {
      isClosing = true;
      return server.gracefullyShutdown(false);
    },
  };
}
