import jsonPatch from 'fast-json-patch';
import { unique } from '#shared/engine/collections';
import { hashOfSeed } from '#shared/engine/dice';
import type { Game, View } from '#shared/engine/game';
import type { Match } from '#shared/engine/match';
import type { ChatLine, PatchStep, SeenGesture, TableInfo, ToClient } from '#shared/protocol/messages';
import type { Gesture } from '#shared/protocol/requests';
import type { StoredTable } from '../storage/tables';
import { describeSeat, mayAttend, seatsHeldBy, type Visitor } from './seating';

/** One open connection. */
export interface Guest extends Visitor {
  send<Type extends keyof ToClient>(type: Type, message: ToClient[Type]): void;
  dismiss(): void;
}

/** A table as it stands. It changes only once the change is stored. */
export interface Standing {
  game: Game;
  table: StoredTable;
  match: Match;
}

export const diff = (before: View, after: View): PatchStep[] => jsonPatch.compare(before, after);

/** The only way to the wire. Each guest gets their own seat's view, and it is diffed after it is filtered. */
export class Audience {
  private readonly shown = new Map<Guest, View>();
  private readonly gestures = new Map<Guest, SeenGesture>();
  private gesturers = 0;

  constructor(private readonly standing: Readonly<Standing>) {}

  has(guest: Guest): boolean {
    return this.shown.has(guest);
  }

  speaker(guest: Guest): Omit<ChatLine, 'text'> {
    const [seat] = seatsHeldBy(this.standing.table, guest.player);
    return { name: seat?.name ?? guest.name, seat: seat?.seat ?? null };
  }

  /** Someone who plays several seats on one screen looks from the one that must decide. */
  private viewFor({ player }: Guest): View {
    const { game, table, match } = this.standing;
    const held = seatsHeldBy(table, player).map(({ seat }) => seat);
    const deciding = held.length > 1 ? game.prompt(match.state)?.seat : undefined;
    return game.view(match.state, held.find((seat) => seat === deciding) ?? held[0] ?? null);
  }

  private tableFor({ player }: Guest): TableInfo {
    const { table, match } = this.standing;
    const guests = [...this.shown.keys()];
    const watching = guests.filter((guest) => seatsHeldBy(table, guest.player).length === 0);
    return {
      id: table.id,
      title: table.title,
      seats: table.seats.map((seat) => ({
        ...describeSeat(seat, player),
        connected: seat.bot !== null || guests.some((guest) => guest.player === seat.player),
      })),
      spectators: unique(watching.map((guest) => guest.player)).flatMap(
        (watcher) => watching.findLast((guest) => guest.player === watcher)?.name ?? [],
      ),
      isOwner: table.owner === player,
      askEverything: seatsHeldBy(table, player).some((seat) => seat.asks_everything),
      seedHash: hashOfSeed(match.seed),
      rematch: table.rematch,
    };
  }

  welcome(guest: Guest, log: unknown[], chat: ChatLine[]): void {
    const view = this.viewFor(guest);
    this.shown.set(guest, view);
    guest.send('snapshot', { table: this.tableFor(guest), view, promptId: this.standing.match.promptId, log, chat });
    for (const gesture of this.gestures.values()) guest.send('gesture', gesture);
    this.showTable();
  }

  remove(guest: Guest): void {
    if (this.gestures.has(guest)) this.showGesture(guest, null);
    if (this.shown.delete(guest)) this.showTable();
  }

  /** Also shows the door to anyone whose seat has gone to another. */
  showTable(): void {
    for (const guest of this.shown.keys()) {
      if (mayAttend(this.standing.table, guest)) continue;
      this.shown.delete(guest);
      guest.dismiss();
    }
    for (const guest of this.shown.keys()) guest.send('table', this.tableFor(guest));
  }

  showProgress(events: unknown[]): void {
    for (const [guest, before] of this.shown) {
      const view = this.viewFor(guest);
      this.shown.set(guest, view);
      guest.send('update', { promptId: this.standing.match.promptId, patch: diff(before, view), events });
    }
  }

  showGesture(guest: Guest, gesture: Gesture | null): void {
    const seen = {
      ...this.speaker(guest),
      connection: this.gestures.get(guest)?.connection ?? ++this.gesturers,
      gesture,
    };
    if (gesture) this.gestures.set(guest, seen);
    else this.gestures.delete(guest);
    for (const other of this.shown.keys()) if (other !== guest) other.send('gesture', seen);
  }

  showChat(line: ChatLine): void {
    for (const guest of this.shown.keys()) guest.send('chat', line);
  }
}
