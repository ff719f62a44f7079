import { Room, type Client } from 'colyseus';
import type * as z from 'zod';
import { refuse } from '#shared/engine/refusal';
import { describeIssues } from '#shared/formats/issues';
import { socketSchemas, type TerrainRequest, type ToServer } from '#shared/protocol/requests';
import { log } from '../log';
import { hasLobby } from '../storage/lobbies';
import type { Guest } from '../tables/audience';
import type { LobbyChange } from '../tables/host';
import { ALREADY_STARTED, LiveLobby } from '../tables/live-lobby';
import { LiveTable } from '../tables/live-table';
import type { Visitor } from '../tables/seating';
import type { Services } from '../tables/steward';
import type { Outcome } from '../tables/work-queue';

/** These come from our own API, never from a client: Colyseus's matchmaking route is not served. */
export interface JoinOptions {
  visitor: Visitor;
}

type Handler<T> = (guest: Guest, message: T) => Outcome;

const NOT_STARTED = refuse('The match starts when every player is ready.');

/** Hosts any game. It only carries messages between Colyseus's sockets and a live table, or the lobby before it. */
export class TableRoom extends Room {
  private host?: LiveLobby | LiveTable;
  private readonly guests = new WeakMap<Client, Guest>();

  override async onCreate({ tableId = '', services }: { tableId?: string; services: Services }): Promise<void> {
    // State travels as plain messages, so there is nothing to patch on a timer.
    this.patchRate = 0;
    const waits = await hasLobby(services.db, tableId);
    const onBusy = (isBusy: boolean) => void (this.autoDispose = !isBusy);
    const host = (this.host = waits
      ? new LiveLobby(services, tableId, onBusy)
      : await LiveTable.load(services, tableId, onBusy));

    const inPlay =
      <T>(handlerOf: (table: LiveTable) => Handler<T>): Handler<T> =>
      async (guest, message) => {
        const table = host instanceof LiveLobby ? host.started : host;
        return table ? handlerOf(table)(guest, message) : NOT_STARTED;
      };
    const inLobby = <T>(handlerOf: (lobby: LiveLobby) => Handler<T>): Handler<T> =>
      host instanceof LiveLobby ? handlerOf(host) : async () => ALREADY_STARTED;
    const changing = <Type extends LobbyChange>(type: Type) =>
      inLobby<ToServer[Type]>((lobby) => (guest, message) => lobby.change(type, guest, message));

    const handlers: { [Type in keyof ToServer]: Handler<ToServer[Type]> } = {
      decide: inPlay(({ decide }) => decide),
      motion: inPlay(({ move }) => move),
      note: inPlay(({ note }) => note),
      'notes-read': inPlay(({ readNotes }) => readNotes),
      rename: inPlay(({ rename }) => rename),
      prefer: inPlay(({ prefer }) => prefer),
      'stand-in': inPlay(({ standIn }) => standIn),
      level: inPlay(({ setLevel }) => setLevel),
      hint: inPlay(({ hint }) => hint),
      'pick-army': changing('pick-army'),
      'pick-deck': changing('pick-deck'),
      'pick-teams': changing('pick-teams'),
      allow: changing('allow'),
      ready: inLobby(({ answer }) => answer),
      chat: host.chat,
      gesture: host.gesture,
      ping: async (guest) => guest.send('pong', {}),
    };
    const schemas: { [Type in keyof ToServer]: z.ZodType<ToServer[Type]> } = socketSchemas;
    const serve = <Type extends keyof ToServer>(type: Type) => this.accept(type, schemas[type], handlers[type]);
    for (const type of Object.keys(handlers)) serve(type as keyof ToServer);
    this.onMessage('*', (client) => this.guests.get(client)?.send('refused', { reason: 'There is no such message.' }));
  }

  private accept<T>(type: string, schema: z.ZodType<T>, handle: Handler<T>) {
    this.onMessage(type, async (client, message: unknown) => {
      const guest = this.guests.get(client);
      if (!guest) return;
      const parsed = schema.safeParse(message);
      const outcome = parsed.success ? await handle(guest, parsed.data) : refuse(describeIssues(parsed.error));
      if (outcome) guest.send('refused', { reason: outcome.refused });
    });
  }

  override async onJoin(client: Client, { visitor }: JoinOptions): Promise<void> {
    const guest: Guest = {
      ...visitor,
      send: (type, message) => client.send(type, message),
      dismiss: () => client.leave(),
    };
    this.guests.set(client, guest);
    const failure = await this.host?.join(guest);
    if (failure) throw new Error(failure.refused);
  }

  override async onLeave(client: Client): Promise<void> {
    const guest = this.guests.get(client);
    if (guest) await this.host?.leave(guest);
  }

  async refresh(): Promise<void> {
    await this.host?.refresh();
  }

  async editTerrain(player: string, request: TerrainRequest): Outcome {
    return this.host instanceof LiveLobby ? this.host.editTerrain(player, request) : ALREADY_STARTED;
  }

  override async onDispose(): Promise<void> {
    await this.host?.close();
  }

  /** Without this, a throw in any handler ends the whole process. */
  override onUncaughtException(error: Error): void {
    log.error({ err: error.cause ?? error.message }, 'A room handler threw');
  }
}
