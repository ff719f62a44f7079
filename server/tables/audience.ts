import { cachedByIdentity } from '#shared/engine/collections';
import type { Game, Seat, View } from '#shared/engine/game';
import { viewOf, type Match } from '#shared/engine/match';
import { memo, type Memo } from '#shared/engine/memo';
import { mayDispute, takeBackFor, voicesHeard } from '#shared/engine/motions';
import { diff } from '#shared/engine/patch';
import { diceOf } from '#shared/engine/record';
import type { ChatLine, Hint, MatchStatus, TableInfo, ToClient } from '#shared/protocol/messages';
import type { Gesture } from '#shared/protocol/requests';
import type { Moment } from '../storage/matches';
import type { StoredTable } from '../storage/tables';
import { Gestures } from './gestures';
import { stopsAt } from './habits';
import { notesFor } from './notes';
import { attendance, belongsAt, mayAttend, seatsHeldBy, speakerAt, voicesFor, type Visitor } from './seating';
import { replayToken } from './secrets';

/** One open connection. */
export interface Guest extends Visitor {
  address?: string | undefined;
  send<Type extends keyof ToClient>(type: Type, message: ToClient[Type]): void;
  dismiss(): void;
}

/** A table as it stands. It changes only once the change is stored. */
export interface Standing {
  game: Game;
  table: StoredTable;
  match: Match;
}

/** The only way to the wire. Each guest gets their own seat's view, and it is diffed after it is filtered. */
export class Audience {
  private readonly shown = new Map<Guest, View>();
  private readonly viewsOf = cachedByIdentity<Match, Memo<View, Seat | null>>(() => memo());
  private readonly gestures = new Gestures(() => this.shown.keys());

  constructor(private readonly standing: Readonly<Standing>) {}

  has(guest: Guest): boolean {
    return this.shown.has(guest);
  }

  /** Whether the person who holds a seat is connected. */
  isHere = (seat: Seat): boolean =>
    [...this.shown.keys()].some(({ player }) => player === this.standing.table.seats[seat]?.player);

  firstAddress = (): string | undefined => this.shown.keys().next().value?.address;

  /** Whether any player, or the owner, is connected. */
  isAttended = (): boolean => [...this.shown.keys()].some(({ player }) => belongsAt(this.standing.table, player));

  /** Someone who plays several seats on one screen looks from the one that must decide. With no secrets, all see alike. */
  private viewFor({ player }: Guest): View {
    const { game, table, match } = this.standing;
    const held = seatsHeldBy(table, player).map(({ seat }) => seat);
    const deciding = held.length > 1 ? game.prompt(match.state)?.seat : undefined;
    const seat = game.openView ? (held.find((mine) => mine === deciding) ?? held[0] ?? null) : null;
    return this.viewAt(match, seat);
  }

  private viewAt(match: Match, seat: Seat | null): View {
    return this.viewsOf(match)(seat, () => viewOf(this.standing.game, match, seat));
  }

  private statusFor({ player }: Guest): MatchStatus {
    const { game, table, match } = this.standing;
    const { promptId, proposal } = match;
    const voices = voicesHeard(game, match, voicesFor(table, player));
    return { promptId, proposal, takeBackNeeds: takeBackFor(match, voices), mayDispute: mayDispute(match, voices) };
  }

  private tableFor({ player }: Guest): TableInfo {
    const { game, table, match } = this.standing;
    const { seedHash, seed } = diceOf(game, match);
    return {
      id: table.id,
      game: table.game,
      title: table.title,
      ...attendance(table, [...this.shown.keys()], player),
      askEverything: seatsHeldBy(table, player).some((seat) => seat.asks_everything),
      stops: stopsAt(table, seatsHeldBy(table, player)[0]),
      seedHash,
      seed,
      replay: replayToken(match.seed, table.id),
      notes: notesFor(table.seats, player),
      rematch: table.rematch,
      campaign: table.campaign,
    };
  }

  welcome(guest: Guest, log: unknown[], chat: ChatLine[]): void {
    const view = this.viewFor(guest);
    this.shown.set(guest, view);
    guest.send('snapshot', { table: this.tableFor(guest), view, ...this.statusFor(guest), log, chat });
    this.gestures.showAllTo(guest);
    this.showTable();
  }

  remove(guest: Guest): void {
    this.gestures.withdraw(guest);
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

  /** The others are not told, as the moment at which someone changes their stops says something of their hand. */
  showTableTo(player: string): void {
    for (const guest of this.shown.keys()) if (guest.player === player) guest.send('table', this.tableFor(guest));
  }

  /** Someone who has taken or lost a seat now sees other cards. */
  showOwnViews(): void {
    for (const [guest, before] of this.shown) {
      const view = this.viewFor(guest);
      const patch = diff(before, view);
      this.shown.set(guest, view);
      if (patch.length > 0) guest.send('update', { ...this.statusFor(guest), patch, events: [], yours: false });
    }
  }

  /** The journal has the spectators' diff already. All is worked out before anyone is told, so that they hear together. */
  showProgress(previous: Match, { step, livePatch }: Moment, sender: Guest | null): void {
    const updates = [...this.shown].map(([guest, before]) => {
      const view = this.viewFor(guest);
      const isSpectators = before === this.viewAt(previous, null) && view === this.viewAt(this.standing.match, null);
      const patch = isSpectators ? (livePatch ?? step.patch) : diff(before, view);
      this.shown.set(guest, view);
      return [guest, { ...this.statusFor(guest), patch, events: step.events, yours: guest === sender }] as const;
    });
    for (const [guest, update] of updates) guest.send('update', update);
  }

  showGesture(guest: Guest, gesture: Gesture): void {
    this.gestures.show(guest, speakerAt(this.standing.table, guest), gesture);
  }

  showHint(guest: Guest, hint: Hint): void {
    guest.send('hint', hint);
  }

  showNotice(reason: string): void {
    for (const guest of this.shown.keys()) guest.send('refused', { reason });
  }

  showChat(line: ChatLine): void {
    for (const guest of this.shown.keys()) guest.send('chat', line);
  }
}
