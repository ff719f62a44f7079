import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import { matchMaker } from 'colyseus';
import { SOCKET_PATH } from '#shared/protocol/messages';
import { localRoom } from './directory';

const SOCKET_URL = new RegExp(`^${SOCKET_PATH}/[\\w-]{1,20}/([\\w-]{1,20})\\?sessionId=([\\w-]{1,20})$`);
/** Marks a socket that has been passed on once, so that two wrongly named processes cannot pass it round. */
const FORWARDED = 'x-sortie-forwarded';
const SILENCE_MS = 15_000;

type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

const turnAway = (socket: Duplex) =>
  socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n', () => socket.destroy());

function forward(address: string, { url, rawHeaders }: IncomingMessage, socket: Duplex, head: Buffer): void {
  const { hostname, port } = new URL(`tcp://${address}`);
  const owner = connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port), noDelay: true });
  const headers = rawHeaders.map((part, place) => part + (place % 2 ? '\r\n' : ': ')).join('');
  owner.write(`GET ${url} HTTP/1.1\r\n${headers}${FORWARDED}: 1\r\n\r\n`, 'latin1');
  owner.write(head);
  // A room pings every three seconds, so silence means that its process is gone.
  owner.setTimeout(SILENCE_MS, () => owner.destroy(new Error('silent')));
  pipeline(socket, owner, socket, () => {
    owner.destroy();
    socket.destroy();
  });
}

/**
 * A socket may arrive at any process, which passes it on to the one that has its room. So a site has one origin,
 * and its load balancer needs to know nothing. The address comes from that room's listing, and never from a client.
 */
export function routeSockets(http: HttpServer): void {
  const [accept] = http.listeners('upgrade') as Upgrade[];

  async function route(request: IncomingMessage, socket: Duplex, head: Buffer) {
    const [, roomId, sessionId = ''] = SOCKET_URL.exec(request.url ?? '') ?? [];
    if (!roomId) return turnAway(socket);
    if (localRoom(roomId)?.hasReservedSeat(sessionId)) return accept?.(request, socket, head);
    const listing = request.headers[FORWARDED] ? undefined : await matchMaker.getRoomById(roomId);
    if (!listing?.publicAddress || listing.processId === matchMaker.processId) return turnAway(socket);
    forward(listing.publicAddress, request, socket, head);
  }

  http.removeAllListeners('upgrade').on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    route(request, socket, head).catch(() => socket.destroy());
  });
}
