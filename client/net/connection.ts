import { Client, type Room, type SeatReservation } from 'colyseus.js';
import type { GameTypes } from '#shared/engine/game';
import { SOCKET_PATH, type ToClient } from '#shared/protocol/messages';
import type { ToServer } from '#shared/protocol/requests';
import type { Invited } from '#shared/protocol/responses';
import { api, Rejection } from './api';
import { playerName, secretInLink } from './identity';

const HEARTBEAT_MS = 4000;
const MISSED_BEATS = 3;
const RETRY_MS = [250, 500, 1000, 2000];
const NO_SOCKET = 'The connection to the server does not hold. A proxy in between must let WebSockets through.';

type Messages<T extends GameTypes> = Omit<ToClient<T>, 'pong'>;

export interface Listener<T extends GameTypes> {
  messages: { [Type in keyof Messages<T>]: (message: Messages<T>[Type]) => void };
  invited(invitation: Invited<T['view']>): void;
  lost(cause: string): void;
  turnedAway(reason: string): void;
}

export interface Connection {
  /** False if there is no connection to send it on. */
  send<Type extends keyof ToServer>(type: Type, message: ToServer[Type]): boolean;
  close(): void;
}

/** Resolves when the socket closes or falls silent. A dead Wi-Fi link never says that it has closed. */
function attend<T extends GameTypes>(room: Room, { messages }: Listener<T>): Promise<void> {
  return new Promise((resolve) => {
    let missed = 0;
    const end = () => {
      clearInterval(heartbeat);
      room.removeAllListeners();
      resolve();
    };
    const heartbeat = setInterval(() => {
      // A socket that is closing has not yet said that it has left.
      if (room.connection.isOpen && missed++ < MISSED_BEATS) return room.send('ping', {});
      end();
      room.connection.close();
    }, HEARTBEAT_MS);
    room.onMessage('*', (type, message) => {
      missed = 0;
      if (room.connection.isOpen && type in messages) messages[type as keyof typeof messages](message);
    });
    room.onLeave(end);
  });
}

/** A socket that opens after we have given up on it is closed, or it would keep the player at the table. */
const orGiveUp = (joining: Promise<Room>): Promise<Room> =>
  new Promise((resolve, reject) => {
    const fail = () => reject(new Error(NO_SOCKET));
    const timer = setTimeout(() => {
      fail();
      joining.then((late) => late.connection.close(), fail);
    }, HEARTBEAT_MS * MISSED_BEATS);
    void joining.then(resolve, fail).finally(() => clearTimeout(timer));
  });

/** Of the pages that the server had when this one first joined a table. */
let build: string | undefined;

/** Stays connected to a table. Each return is a fresh entry by the player's key, so it outlives a server restart. */
export function connect<T extends GameTypes>(table: string, listener: Listener<T>): Connection {
  const client = new Client(`${location.origin}${SOCKET_PATH}`);
  const secrets = { invitation: secretInLink('invitation'), watch: secretInLink('watch') };
  let room: Room | undefined;
  let closed = false;

  async function stayConnected(): Promise<void> {
    for (let failures = 0; !closed; failures++) {
      let cause = NO_SOCKET;
      try {
        const admission = await api.enter(table, { ...secrets, name: playerName() });
        if (closed) return;
        if ('invited' in admission) return listener.invited(admission.invited);
        // This page's code may no longer fit the server, which no longer has the rest of it either.
        if (admission.build !== (build ??= admission.build)) return location.reload();
        room = await orGiveUp(client.consumeSeatReservation(admission.reservation as SeatReservation));
        const ended = attend(room, listener);
        if (closed) room.connection.close();
        await ended;
        failures = 0;
      } catch (error) {
        if (error instanceof Rejection && !closed) return listener.turnedAway(error.message);
        if (error instanceof Error) cause = error.message;
      }
      room = undefined;
      if (!closed) listener.lost(cause);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[failures] ?? RETRY_MS.at(-1)));
    }
  }

  void stayConnected();
  return {
    send(type, message) {
      if (!room?.connection.isOpen) return false;
      room.send(type, message);
      return true;
    },
    close() {
      closed = true;
      room?.connection.close();
    },
  };
}
