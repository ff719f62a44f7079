import { matchMaker, Protocol, Room, type Client, type ClientPrivate } from 'colyseus';
import { present } from '#shared/engine/present';
import type { TerrainRequest } from '#shared/protocol/requests';
import type { Caller } from '../limits/allowances';
import type { Limits } from '../limits/limits';
import { log } from '../log';
import { metrics } from '../metrics';
import { dropClaims, takeClaim, type Claim } from '../storage/claims';
import { hasLobby } from '../storage/lobbies';
import type { Guest } from '../tables/audience';
import { ALREADY_STARTED, LiveLobby } from '../tables/live-lobby';
import { LiveTable } from '../tables/live-table';
import type { Visitor } from '../tables/seating';
import type { Services } from '../tables/steward';
import { tenancyOf } from '../tables/tenancy';
import { SERVER_FAULT, type Outcome } from '../tables/work-queue';
import { isReadable } from './frames';
import { allowanceFor, handle, type Live } from './handlers';
import { guestOn } from './socket-guest';

/** This comes from our own API, never from a client: Colyseus's matchmaking route is not served. */
export type Arrival = Visitor & Caller;

/** What all the rooms of a process share. */
export interface RoomOptions {
  services: Services;
  limits: Limits;
  rooms: Set<TableRoom>;
  /** Where the site's other processes reach this one. */
  address: string;
}

/** A throw is Colyseus's only way to refuse a join. */
class TurnedAway extends Error {}

/** Hosts any game. It holds a table's claim, and carries messages between Colyseus's sockets and that table. */
export class TableRoom extends Room {
  claim?: Claim;
  isClosing = false;
  private options!: RoomOptions;
  private live?: Promise<Live | undefined>;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly guests = new WeakMap<Client, Guest>();

  override onCreate({ options }: { options: RoomOptions }): void {
    // State travels as plain messages, so there is nothing to patch on a timer.
    this.patchRate = 0;
    this.options = options;
    this.listing.publicAddress = options.address;
    options.rooms.add(this);
    metrics.tables.inc();
    this.onMessage('*', (client, type, message) => this.receive(client, type, message));
  }

  /** False if another room has claimed the table since `deadRoom` was found dead. This room then closes. */
  async takeOver(tableId: string, deadRoom?: string): Promise<boolean> {
    const loading = this.load({ table_id: tableId, room: this.roomId, process: matchMaker.processId }, deadRoom);
    this.live = loading.catch(() => undefined);
    if (!(await this.live)) this.vacate();
    return (await loading) !== undefined;
  }

  private async load(claim: Claim, deadRoom?: string): Promise<Live | undefined> {
    const { services } = this.options;
    if (!(await takeClaim(services.db, claim, deadRoom))) return undefined;
    this.claim = claim;
    log.info({ table: claim.table_id }, 'A table was loaded');
    const tenancy = tenancyOf(services.db, claim, {
      setBusy: (isBusy) => void (this.autoDispose = !isBusy),
      vacate: () => this.vacate(),
    });
    return (await hasLobby(services.db, claim.table_id))
      ? new LiveLobby(services, tenancy)
      : LiveTable.load(services, tenancy);
  }

  vacate(): void {
    this.isClosing = true;
    void this.disconnect();
    // Colyseus would keep the room for a seat that is reserved, or for a timer that it has cleared but not forgotten.
    this._events.emit('dispose');
  }

  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    if (isReadable(frame)) super._onMessage(client, frame);
    else client.leave(Protocol.WS_CLOSE_WITH_ERROR);
  }

  private async receive(client: Client, type: string | number, message: unknown): Promise<void> {
    const [guest, allowance] = [this.guests.get(client), allowanceFor(type)];
    if (!guest) return;
    // Every message that is let through waits here equally long, so they keep their order.
    const [live, tooMany] = [await this.live, await this.options.limits.spend(allowance, guest)];
    // A lost gesture is made good by the next.
    if (!live || (tooMany && allowance === 'gestures')) return;
    const task = () => handle(live, guest, type, message);
    const refusal = tooMany ?? (await this.schedule(type, guest, task));
    if (refusal) guest.send('refused', { reason: refusal.refused });
  }

  /** Messages take turns here, so that each is checked and charged for its own work, and not for that of those before it. */
  private schedule(type: string | number, sender: Caller, task: () => Outcome): Outcome {
    const { spend, startWork } = this.options.limits;
    if (allowanceFor(type) === 'gestures') return task();
    // A hint is worked out on another thread, and holds nobody up.
    if (type === 'hint') return this.turn.then(task);
    const outcome = this.turn.then(async () => {
      const exhausted = await spend('work', sender, 0);
      const charge = startWork(sender);
      return exhausted ?? task().finally(charge);
    });
    this.turn = outcome.catch(() => undefined);
    return outcome;
  }

  override async onJoin(client: Client, arrival: Arrival): Promise<void> {
    // Many places may have been reserved before the first was taken.
    const tooMany = this.options.limits.connections.whyNoMore(arrival);
    if (tooMany) throw new TurnedAway(tooMany.refused);
    const guest = guestOn(client, arrival, this.options.limits);
    this.guests.set(client, guest);
    const live = await this.live;
    const refusal = live ? await live.join(guest) : SERVER_FAULT;
    if (refusal) throw new TurnedAway(refusal.refused);
  }

  override async onLeave(client: Client): Promise<void> {
    const guest = this.guests.get(client);
    // What they sent before they left still counts.
    await this.turn;
    if (guest && !this.isClosing) await (await this.live)?.leave(guest);
  }

  async refresh(): Promise<void> {
    const failure = await present(await this.live, 'the table').refresh();
    if (failure) throw new Error(failure.refused);
  }

  async editTerrain(player: string, request: TerrainRequest): Outcome {
    const live = present(await this.live, 'the table');
    return live instanceof LiveLobby ? live.editTerrain(player, request) : ALREADY_STARTED;
  }

  /** Its claim is left behind, and so tells the other processes that there may be work to take up. */
  override onBeforeShutdown(): void {
    delete this.claim;
    this.vacate();
  }

  override async onDispose(): Promise<void> {
    this.isClosing = true;
    await this.turn;
    await (await this.live)?.close();
    this.options.rooms.delete(this);
    metrics.tables.dec();
    if (!this.claim) return;
    log.info({ table: this.claim.table_id }, 'A table left memory');
    // A claim that cannot be dropped is harmless: its room is found dead.
    await dropClaims(this.options.services.db, this.claim).catch(() => undefined);
  }

  /** Without this, a throw in any handler ends the whole process. */
  override onUncaughtException(error: Error): void {
    if (!(error.cause instanceof TurnedAway)) log.error({ err: error.cause ?? error.message }, 'A room handler threw');
  }
}
