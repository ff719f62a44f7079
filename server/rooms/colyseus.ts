import type { Server as HttpServer } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { matchMaker, Server } from 'colyseus';
import { LARGEST_MESSAGE } from '#shared/protocol/limits';
import { log } from '../log';
import type { Redis } from './redis';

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

/** It logs every bad frame and early leaver as an error. A fault of our own reaches a room's `onUncaughtException`. */
const aside = (said: unknown) => log.debug(String(said).split('\n')[0]);

export const colyseusOn = (http: HttpServer, redis: Redis | undefined): Server =>
  new ServerWithoutMatchmaking({
    transport: new Transport(http),
    ...(redis && { presence: redis.presence, driver: redis.driver }),
    // The load balancer has already chosen a process, and Colyseus's own choice may be one that has died.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    greet: false,
    gracefullyShutdown: false,
    logger: { debug: aside, info: aside, warn: aside, error: aside, trace: aside },
  });
