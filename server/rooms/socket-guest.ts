import { ClientState, type Client } from 'colyseus';
import type { Caller } from '../limits/allowances';
import type { Limits } from '../limits/limits';
import { metrics } from '../metrics';
import type { Guest } from '../tables/audience';
import type { Visitor } from '../tables/seating';

/** Bytes sent to a socket and not yet taken. One that falls further behind is dropped, and reconnects. */
const LARGEST_BACKLOG = 16_000_000;
/** Until a client says that it has joined, Colyseus keeps all that is sent to it. */
const HANDSHAKE_MS = 30_000;
/** Time for a last word to arrive. */
const FAREWELL_MS = 1000;

interface Socket extends NodeJS.EventEmitter {
  bufferedAmount: number;
  terminate(): void;
}

/** A guest on the end of a socket, which is cut if it floods us or stops reading. Colyseus does neither. */
export function guestOn(client: Client, visitor: Visitor & Caller, { spend, connections }: Limits): Guest {
  const socket = client.ref as unknown as Socket;
  const guest: Guest = {
    ...visitor,
    send: (type, message) =>
      socket.bufferedAmount > LARGEST_BACKLOG ? socket.terminate() : client.send(type, message),
    dismiss() {
      socket.removeAllListeners('message').removeAllListeners('ping');
      client.leave();
      setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
    },
  };

  let isCut = false;
  async function weigh(frame: Buffer) {
    const flood = await spend('traffic', visitor, Math.max(1, frame.length / 1000));
    if (!flood || isCut) return;
    isCut = true;
    guest.send('refused', { reason: flood.refused });
    guest.dismiss();
  }

  const handshake = setTimeout(() => client.state === ClientState.JOINING && socket.terminate(), HANDSHAKE_MS).unref();
  connections.change(visitor, 1);
  metrics.connections.inc();
  socket
    .on('message', weigh)
    .on('ping', weigh)
    .once('close', () => {
      clearTimeout(handshake);
      connections.change(visitor, -1);
      metrics.connections.dec();
    });
  return guest;
}
