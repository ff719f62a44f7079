import { Room, type Client } from 'colyseus';
import type * as z from 'zod';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { describeIssues } from '#shared/formats/issues';
import { socketSchemas } from '#shared/protocol/requests';
import { log } from '../log';
import type { Guest } from '../tables/audience';
import { LiveTable, type Services } from '../tables/live-table';
import type { Visitor } from '../tables/seating';

/** These come from our own API, never from a client: Colyseus's matchmaking route is not served. */
export interface JoinOptions {
  visitor: Visitor;
}

/** Hosts any game. It only carries messages between Colyseus's sockets and a live table. */
export class TableRoom extends Room {
  private table?: LiveTable;
  private readonly guests = new WeakMap<Client, Guest>();

  override async onCreate({ tableId = '', services }: { tableId?: string; services: Services }): Promise<void> {
    // State travels as plain messages, so there is nothing to patch on a timer.
    this.patchRate = 0;
    const table = (this.table = await LiveTable.load(services, tableId));
    this.accept('decide', socketSchemas.decide, table.decide);
    this.accept('motion', socketSchemas.motion, table.move);
    this.accept('note', socketSchemas.note, table.note);
    this.accept('notes-read', socketSchemas['notes-read'], table.readNotes);
    this.accept('chat', socketSchemas.chat, table.chat);
    this.accept('rename', socketSchemas.rename, table.rename);
    this.accept('prefer', socketSchemas.prefer, table.prefer);
    this.accept('gesture', socketSchemas.gesture, table.gesture);
    this.accept('ping', socketSchemas.ping, async (guest) => guest.send('pong', {}));
    this.onMessage('*', (client) => this.guests.get(client)?.send('refused', { reason: 'There is no such message.' }));
  }

  private accept<T>(type: string, schema: z.ZodType<T>, handle: (guest: Guest, message: T) => Promise<Refusal | void>) {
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
    const failure = await this.table?.join(guest);
    if (failure) throw new Error(failure.refused);
  }

  override async onLeave(client: Client): Promise<void> {
    const guest = this.guests.get(client);
    if (guest) await this.table?.leave(guest);
  }

  async refresh(): Promise<void> {
    await this.table?.refresh();
  }

  override async onDispose(): Promise<void> {
    await this.table?.close();
  }

  /** Without this, a throw in any handler ends the whole process. */
  override onUncaughtException(error: Error): void {
    log.error({ err: error.cause ?? error.message }, 'A room handler threw');
  }
}
