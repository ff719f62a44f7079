import { type Habits, REFEREE, type Seat } from '#shared/engine/game';
import { decide, waitingOn, type Decision, type Match, type MatchStep } from '#shared/engine/match';
import { makeMotion } from '#shared/engine/motions';
import { present } from '#shared/engine/present';
import type { Cause } from '#shared/engine/record';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { ToServer } from '#shared/protocol/requests';
import { hostedGame } from '../games';
import { log } from '../log';
import { insertChat, latestChat } from '../storage/chat';
import { commitMoment, latestEvents, loadMatch, momentOf } from '../storage/matches';
import { findTable, updateSeats, type SeatRow } from '../storage/tables';
import { Audience, type Guest, type Standing } from './audience';
import { onTheBeat } from './beat';
import { stewardOf } from './campaign/stewards';
import { habitsAt, preferred } from './habits';
import { leaveNote, NO_NOTES } from './notes';
import { mayAttend, NO_SEAT, seatsHeldBy, speakerAt, voicesFor } from './seating';
import { hashOf } from './secrets';
import type { Errand, Services, Steward } from './steward';
import { SERVER_FAULT, WorkQueue, type Outcome } from './work-queue';

const BOT_RETRY_MS = 1000;
const ERRAND_RETRY_MS = 5000;

/** A table while someone is at it. It does one thing at a time, and stores each before telling anyone. */
export class LiveTable {
  private readonly audience: Audience;
  private readonly work: WorkQueue;
  private readonly steward: Steward | undefined;
  /** The match that a bot has been set to think about. */
  private pondered: Match | undefined;
  private closed = false;

  private constructor(
    private readonly services: Services,
    private readonly standing: Standing,
    private readonly onBusy: (isBusy: boolean) => void,
  ) {
    this.steward = stewardOf(standing.table);
    this.audience = new Audience(standing);
    this.work = new WorkQueue(standing.table.id);
  }

  /** `onBusy` is told when the server starts and stops having work to do at a table that plays on unattended. */
  static async load(services: Services, id: string, onBusy: (isBusy: boolean) => void): Promise<LiveTable> {
    const table = present(await findTable(services.db, id), 'the table');
    const { game } = hostedGame(table.game);
    const live = new LiveTable(services, { game, table, match: await loadMatch(services.db, id) }, onBusy);
    live.goOn(true);
    return live;
  }

  private get id(): string {
    return this.standing.table.id;
  }

  join = (guest: Guest): Outcome =>
    this.work.add(async () => {
      // The seat may have gone to another since the API let them in.
      if (!mayAttend(this.standing.table, guest)) return refuse(NO_SEAT);
      const { db } = this.services;
      this.audience.welcome(guest, await latestEvents(db, this.id), await latestChat(db, this.id));
    });

  leave = (guest: Guest): Outcome => this.work.add(async () => this.audience.remove(guest));

  /** Picks up what was changed from outside the room: a seat taken, a rematch opened, or a battle ended. */
  refresh = (): Outcome =>
    this.work.add(async () => {
      await this.reloadTable();
      this.audience.showOwnViews();
      this.goOn(true);
    });

  decide = (guest: Guest, { promptId, command }: ToServer['decide']): Outcome =>
    this.fromSeat(guest, (seat) => this.apply({ seat, promptId, command }, guest));

  move = (guest: Guest, { promptId, motion }: ToServer['motion']): Outcome =>
    this.fromSeat(guest, (seat) => {
      const { game, table, match } = this.standing;
      const made = { seat, voices: voicesFor(table, guest.player), promptId, motion };
      return this.commit(makeMotion(game, match, made, this.habits), { kind: 'motion', seat, command: motion }, guest);
    });

  note = (guest: Guest, { text }: ToServer['note']): Outcome =>
    this.work.add(async () => {
      const line = await leaveNote(this.services.db, this.standing.table, guest.player, text);
      if (isRefusal(line)) return line;
      this.audience.showChat(line);
      return this.reloadTable();
    });

  readNotes = (guest: Guest): Outcome => this.changeSeats(guest, { notes: NO_NOTES });

  chat = (guest: Guest, { text }: ToServer['chat']): Outcome =>
    this.work.add(async () => {
      if (!this.audience.has(guest)) return;
      const line = { ...speakerAt(this.standing.table, guest), text };
      await insertChat(this.services.db, this.id, line);
      this.audience.showChat(line);
    });

  gesture = async (guest: Guest, gesture: ToServer['gesture']): Outcome => {
    if (this.audience.has(guest)) this.audience.showGesture(guest, gesture);
  };

  rename = (guest: Guest, { name }: ToServer['rename']): Outcome => {
    guest.name = name;
    return this.changeSeats(guest, { name });
  };

  prefer = ({ player }: Guest, wishes: ToServer['prefer']): Outcome =>
    this.work.add(async () => {
      const changes = preferred(this.standing.table, wishes);
      if (isRefusal(changes)) return changes;
      await updateSeats(this.services.db, { table_id: this.id, player }, changes);
      await this.readTable();
      this.audience.showTableTo(player);
    });

  async close(): Promise<void> {
    this.closed = true;
    await this.work.finish();
  }

  private changeSeats({ player }: Guest, changes: Partial<SeatRow>): Outcome {
    return this.work.add(async () => {
      await updateSeats(this.services.db, { table_id: this.id, player }, changes);
      await this.reloadTable();
    });
  }

  private async readTable(): Promise<void> {
    this.standing.table = present(await findTable(this.services.db, this.id), 'the table');
  }

  private async reloadTable(): Promise<void> {
    await this.readTable();
    this.audience.showTable();
  }

  private decider(): Seat | null {
    return waitingOn(this.standing.game, this.standing.match);
  }

  private get habits(): Habits {
    return habitsAt(this.standing.table);
  }

  /** Someone who plays several seats on one screen acts from the one that must decide, or else one still playing. */
  private fromSeat({ player }: Guest, act: (seat: Seat) => Outcome): Outcome {
    return this.work.add(async () => {
      const { game, table, match } = this.standing;
      const held = seatsHeldBy(table, player).map(({ seat }) => seat);
      const seat =
        held.find((mine) => mine === this.decider()) ??
        held.find((mine) => !game.isOut?.(match.state, mine)) ??
        held[0];
      return seat === undefined ? refuse('Spectators cannot play.') : act(seat);
    });
  }

  private apply(decision: Decision, sender: Guest | null): Outcome {
    const { game, match } = this.standing;
    const { seat, command } = decision;
    return this.commit(decide(game, match, decision, this.habits), { kind: 'decision', seat, command }, sender);
  }

  private async commit(step: MatchStep | Refusal, cause: Cause, sender: Guest | null): Outcome {
    if (isRefusal(step)) return step;
    const moment = momentOf(this.standing.game, this.standing.match, step, cause);
    await commitMoment(this.services.db, this.id, moment, this.steward?.alongside?.(this.standing, step.match));

    this.standing.match = step.match;
    this.audience.showProgress(step.events, sender);
    // The table now comes with its seed.
    if (moment.result) this.audience.showTable();
    this.goOn(false);
  }

  /** Starts whatever is the server's to do next. */
  private goOn(isWoken: boolean): void {
    const { steward } = this;
    if (steward) void this.tend(steward, isWoken);
    if (this.pondered !== this.standing.match) void this.letBotPlay();
  }

  private async tend(steward: Steward, isWoken: boolean): Promise<void> {
    this.onBusy(true);
    const outcome = await this.work.add(async () => {
      const errand = this.closed ? undefined : await steward.errandAt(this.services, this.standing, isWoken);
      if (!errand) return this.onBusy(Boolean(this.standing.table.seats[this.decider() ?? REFEREE]?.bot));
      const refusal = await this.run(errand);
      if (!refusal) this.goOn(true);
      return refusal;
    });
    if (!outcome) return;
    log.warn({ table: this.id, reason: outcome.refused }, 'The referee’s errand was not done');
    setTimeout(() => this.closed || void this.tend(steward, isWoken), ERRAND_RETRY_MS).unref();
  }

  private run(errand: Errand): Outcome {
    const { game, table, match } = this.standing;
    const { promptId } = match;
    if ('command' in errand) {
      const { command } = errand;
      return this.commit(
        decide(game, match, { seat: REFEREE, promptId, command }),
        { kind: 'decision', seat: null, command },
        null,
      );
    }
    const [{ motion }, seat] = [errand, match.proposal?.seat ?? 0];
    const made = { seat, voices: table.seats.map(() => 'mine' as const), promptId, motion };
    return this.commit(makeMotion(game, match, made), { kind: 'motion', seat, command: motion }, null);
  }

  /** The bot thinks outside the queue, so chat and joining go on meanwhile. It answers the prompt as a person would. */
  private async letBotPlay(attempt = 0): Promise<void> {
    const { game, table, match } = this.standing;
    const { promptId } = match;
    const seat = this.decider();
    const bot = seat === null ? null : table.seats[seat]?.bot;
    if (seat === null || !bot || this.closed) return;
    this.pondered = match;

    const view = game.view(match.state, seat);
    const request = {
      game: table.game,
      bot: attempt ? 'random' : bot,
      view,
      // Whoever could work out the bot's luck could read its hand from what it then did.
      seed: hashOf(`${match.seed} bot ${promptId} ${attempt}`),
    };
    const think = () => this.services.think(request).catch(() => null);
    const command = await (game.openView ? onTheBeat(think) : think());
    // A motion made meanwhile has set the bot thinking afresh, if it is still to decide.
    const isWanted = () => !this.closed && this.standing.match === match;
    const outcome = await this.work.add(async () =>
      isWanted() ? this.apply({ seat, promptId, command }, null) : undefined,
    );
    if (!outcome) return;
    log.warn({ table: this.id, reason: outcome.refused }, 'A bot’s command was not taken');
    // A failed write is no fault of the bot's, so it is not replaced for one.
    const next = outcome === SERVER_FAULT ? attempt : attempt + 1;
    setTimeout(() => isWanted() && void this.letBotPlay(next), BOT_RETRY_MS).unref();
  }
}
