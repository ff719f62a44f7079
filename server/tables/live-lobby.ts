import { present } from '#shared/engine/present';
import { isRefusal, refuse } from '#shared/engine/refusal';
import type { SeenGesture } from '#shared/protocol/messages';
import type { TerrainRequest, ToServer } from '#shared/protocol/requests';
import { ONLY_SEATED } from '#shared/protocol/terrain-edits';
import { chatAt, insertChat } from '../storage/chat';
import type { Database } from '../storage/database';
import { closeLobby, lobbyOf, saveAgreement, saveRevision, type Lobby } from '../storage/lobbies';
import { findTable, type StoredTable } from '../storage/tables';
import type { Guest } from './audience';
import { Gestures } from './gestures';
import type { LobbyChange, Revision } from './host';
import { hostOf } from './hosts';
import { LiveTable } from './live-table';
import { openingOf } from './opening';
import { isReady, withAnswer } from './readiness';
import { mayAttend, NO_SEAT, seatsHeldBy, speakerAt } from './seating';
import type { Services } from './steward';
import type { Tenancy } from './tenancy';
import { WorkQueue, type Outcome } from './work-queue';

export const ALREADY_STARTED = refuse('The match has started, so its terms are settled.');

const NOT_IN_THIS_GAME = refuse('This game’s lobby has no such thing to change.');

const areAllReady = ({ seats }: StoredTable, lobby: Lobby) => seats.every((seat) => isReady(lobby, seat));

type Task = (table: StoredTable, lobby: Lobby) => Outcome;

/** A table before its match, while someone is at it. When all are ready, it hands its guests to a live table. */
export class LiveLobby {
  started?: LiveTable;
  private readonly guests = new Set<Guest>();
  /** Those who have been sent their first view, by the name and seat that they gesture under. */
  private readonly welcomed = new WeakMap<Guest, Pick<SeenGesture, 'name' | 'seat'>>();
  private readonly gestures = new Gestures(() => this.guests);
  private readonly work: WorkQueue;

  constructor(
    private readonly services: Services,
    private readonly tenancy: Tenancy,
  ) {
    this.work = new WorkQueue(this.id);
  }

  private get id(): string {
    return this.tenancy.tableId;
  }

  join = (guest: Guest): Outcome =>
    this.inTurn(
      async (table) => {
        if (!mayAttend(table, guest)) return refuse(NO_SEAT);
        this.guests.add(guest);
        return this.settle();
      },
      (live) => live.join(guest),
    );

  /** They are let go before anything is read, as that may fail. */
  leave = async (guest: Guest): Outcome => {
    await this.work.add(async () => {
      this.gestures.withdraw(guest);
      this.guests.delete(guest);
    });
    return this.inTurn(
      () => this.settle(),
      (live) => live.leave(guest),
    );
  };

  refresh = (): Outcome =>
    this.inTurn(
      () => this.settle(),
      (live) => live.refresh(),
    );

  chat = (guest: Guest, message: ToServer['chat']): Outcome =>
    this.inTurn(
      async (table) => {
        if (!this.guests.has(guest)) return;
        const line = { ...speakerAt(table, guest), text: message.text };
        await this.tenancy.write((trx) => insertChat(trx, this.id, line, guest.player));
        for (const each of this.guests) each.send('chat', line);
      },
      (live) => live.chat(guest, message),
    );

  /** It does not wait its turn, as nothing is read or stored. */
  gesture = async (guest: Guest, gesture: ToServer['gesture']): Outcome => {
    if (this.started) return this.started.gesture(guest, gesture);
    const speaker = this.welcomed.get(guest);
    if (speaker && this.guests.has(guest)) this.gestures.show(guest, speaker, gesture);
  };

  change = <Type extends LobbyChange>(type: Type, guest: Guest, message: ToServer[Type]): Outcome =>
    this.inTurn(async (table, lobby) => {
      const change = hostOf(table).lobby.changes[type];
      if (!change) return NOT_IN_THIS_GAME;
      const [{ db }, { player }, { name }] = [this.services, guest, speakerAt(table, guest)];
      const revision = await change({ db, table, lobby, player, name }, message);
      return isRefusal(revision) ? revision : this.revise(revision);
    });

  /** Only the pieces that changed are sent round. */
  editTerrain = (player: string, { tag, edit }: TerrainRequest): Outcome =>
    this.inTurn(async (table, lobby) => {
      const [{ db }, { terrain }, [seat]] = [this.services, hostOf(table).lobby, seatsHeldBy(table, player)];
      if (!terrain) return NOT_IN_THIS_GAME;
      if (!seat) return refuse(ONLY_SEATED);
      const edited = terrain.edit({ db, table, lobby, player, name: present(seat.name, 'a name') }, edit);
      if (isRefusal(edited)) return edited;
      await this.tenancy.write((trx) => saveRevision(trx, this.id, edited.lobby, edited.fixture));
      const [{ placings }, { revision, lastChange }] = [edited, edited.lobby];
      for (const guest of this.guests) guest.send('terrain-edit', { tag, placings, revision, lastChange });
    });

  answer = ({ player }: Guest, message: ToServer['ready']): Outcome =>
    this.inTurn(async (table, lobby) => {
      const answered = withAnswer(hostOf(table).lobby, lobby, seatsHeldBy(table, player), message);
      if (isRefusal(answered)) return answered;
      await this.tenancy.write((trx) => saveAgreement(trx, this.id, answered));
      return this.settle();
    });

  async close(): Promise<void> {
    await this.work.finish();
    await this.started?.close();
  }

  private stored = async () => present(await findTable(this.services.db, this.id), 'the table');

  /** The match may have started while a task waited for its turn. */
  private inTurn(task: Task, ifStarted: (live: LiveTable) => Outcome = async () => ALREADY_STARTED): Outcome {
    return this.work.add(async () => {
      if (this.started) return ifStarted(this.started);
      const table = await this.stored();
      const lobby = lobbyOf(table);
      return lobby ? task(table, lobby) : ifStarted(await this.handOver());
    });
  }

  private async revise({ lobby, fixture }: Revision): Promise<void> {
    await this.tenancy.write((trx) => saveRevision(trx, this.id, lobby, fixture));
    return this.settle();
  }

  /** Shows everyone what is now stored, or starts the match on it if they have all agreed. */
  private async settle(): Promise<void> {
    const { db } = this.services;
    const table = await this.stored();
    const lobby = present(lobbyOf(table), 'the lobby');
    const rules = hostOf(table).lobby;
    const reseated = rules.reseated?.(table, lobby);
    if (reseated) return this.revise(reseated);
    for (const guest of this.guests) {
      if (mayAttend(table, guest)) continue;
      this.guests.delete(guest);
      guest.dismiss();
    }
    if (areAllReady(table, lobby) && (await this.tenancy.write((trx) => this.start(trx, lobby)))) {
      await this.handOver();
      return;
    }
    const [viewOf, chat] = [rules.views(table, lobby, [...this.guests]), await chatAt(db, this.id)];
    for (const guest of this.guests) {
      const isNew = !this.welcomed.has(guest);
      this.welcomed.set(guest, speakerAt(table, guest));
      guest.send('lobby', {
        lobby: viewOf(guest.player),
        chat,
        ...(isNew && rules.terrain && { terrain: rules.terrain.of(lobby) }),
      });
      if (isNew) this.gestures.showAllTo(guest);
    }
  }

  /** It looks at the seats again under the table's lock, as another process may have just given one away. */
  private async start(trx: Database, lobby: Lobby): Promise<boolean> {
    const table = present(await findTable(trx, this.id), 'the table');
    if (!areAllReady(table, lobby)) return false;
    await closeLobby(trx, this.id, openingOf(table));
    return true;
  }

  private async handOver(): Promise<LiveTable> {
    const live = (this.started = await LiveTable.load(this.services, this.tenancy));
    // All are queued at once, so that nobody's first command comes before another's welcome.
    await Promise.all([...this.guests].map(async (guest) => (await live.join(guest)) && guest.dismiss()));
    this.guests.clear();
    return live;
  }
}
