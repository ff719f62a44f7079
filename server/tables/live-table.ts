import { type Habits, type Seat } from '#shared/engine/game';
import { decide, waitingOn, type Decision, type MatchStep } from '#shared/engine/match';
import { makeMotion, type Motion } from '#shared/engine/motions';
import { present } from '#shared/engine/present';
import type { Cause } from '#shared/engine/record';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { ChatLine } from '#shared/protocol/messages';
import type { ToServer } from '#shared/protocol/requests';
import { hostedGame } from '../games';
import { metrics } from '../metrics';
import { chatAt, insertChat } from '../storage/chat';
import { exclusively } from '../storage/dialect';
import { latestEvents, loadMatch, momentOf, storeMoment } from '../storage/matches';
import { NO_NOTES, findTable, seatsHandedOver, updateSeats, type SeatRow } from '../storage/tables';
import { Audience, type Guest, type Standing } from './audience';
import { stewardOf } from './campaign/stewards';
import { ComputerPlay } from './computer-play';
import { type BotChange, storeBotChange, withLevel } from './computer-seats';
import { Errands } from './errands';
import { habitsAt, preferred } from './habits';
import { leaveNote } from './notes';
import { announcement, mayAttend, NO_SEAT, seatsHeldBy, speakerAt, voicesFor } from './seating';
import { onReturn, withStandIn } from './stand-ins';
import type { Services } from './steward';
import type { Tenancy } from './tenancy';
import { WorkQueue, type Outcome } from './work-queue';

const LONGEST_MATCH = 50_000;
const TOO_LONG = refuse(`A match has at most ${LONGEST_MATCH.toLocaleString('en')} steps. Concede to end it.`);

const isConcession = ({ kind, command }: Cause) => kind === 'motion' && (command as Motion).type === 'concede';

/** A table while someone is at it. It does one thing at a time, and stores each before telling anyone. */
export class LiveTable {
  private readonly audience: Audience;
  private readonly work: WorkQueue;
  private readonly errands: Errands | undefined;
  private readonly computer: ComputerPlay;

  private constructor(
    private readonly services: Services,
    private readonly standing: Standing,
    private readonly tenancy: Tenancy,
  ) {
    this.audience = new Audience(standing);
    this.work = new WorkQueue(standing.table.id);
    this.computer = new ComputerPlay({
      standing,
      work: this.work,
      think: services.think,
      isHere: this.audience.isHere,
      isAttended: this.audience.isAttended,
      apply: (decision) => this.apply(decision, null),
      watcherAddress: this.audience.firstAddress,
      tell: (notice) => this.audience.showNotice(notice),
      onStandInDue: () => void this.refresh(),
    });
    const steward = stewardOf(standing.table);
    this.errands =
      steward &&
      new Errands(steward, {
        ...{ services, tenancy, standing, work: this.work },
        isComputerPlaying: () => this.computer.isPlaying,
        commit: (step, cause) => this.commit(step, cause, null),
      });
  }

  static async load(services: Services, tenancy: Tenancy): Promise<LiveTable> {
    const id = tenancy.tableId;
    const table = present(await findTable(services.db, id), 'the table');
    const [{ game, lighten }, stored] = [hostedGame(table.game), await loadMatch(services.db, id)];
    const match = { ...stored, state: lighten?.(stored.state) ?? stored.state };
    const live = new LiveTable(services, { game, table, match }, tenancy);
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
      await this.giveSeatsBack(guest);
      const { db } = this.services;
      this.audience.welcome(guest, await latestEvents(db, this.id), await chatAt(db, this.id));
      this.mindAttendance();
    });

  leave = (guest: Guest): Outcome =>
    this.work.add(async () => {
      this.audience.remove(guest);
      this.mindAttendance();
    });

  /** Picks up what was changed from outside the room: a seat taken, a rematch opened, or a battle ended. */
  refresh = (): Outcome =>
    this.work.add(async () => {
      await this.reloadTable();
      this.audience.showOwnViews();
      this.goOn(true);
    });

  decide = (guest: Guest, { promptId, command }: ToServer['decide']): Outcome =>
    this.fromSeat(guest, (seat) => this.apply({ seat, promptId, command }, guest)).finally(
      metrics.commands.startTimer(),
    );

  move = (guest: Guest, { promptId, motion }: ToServer['motion']): Outcome =>
    this.fromSeat(guest, (seat) => {
      const { game, table, match } = this.standing;
      const made = { seat, voices: voicesFor(table, guest.player), promptId, motion };
      return this.commit(makeMotion(game, match, made, this.habits), { kind: 'motion', seat, command: motion }, guest);
    });

  note = (guest: Guest, { text }: ToServer['note']): Outcome =>
    this.work.add(async () => {
      const line = await this.tenancy.write((trx) => leaveNote(trx, this.standing.table, guest.player, text));
      if (isRefusal(line)) return line;
      this.audience.showChat(line);
      return this.reloadTable();
    });

  readNotes = (guest: Guest): Outcome => this.changeSeats(guest, { notes: NO_NOTES });

  chat = (guest: Guest, { text }: ToServer['chat']): Outcome =>
    this.work.add(async () => {
      if (this.audience.has(guest)) await this.say({ ...speakerAt(this.standing.table, guest), text }, guest.player);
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
      await this.tenancy.write((trx) => updateSeats(trx, { table_id: this.id, player }, changes));
      await this.readTable();
      this.audience.showTableTo(player);
    });

  standIn = (guest: Guest, wish: ToServer['stand-in']): Outcome =>
    this.work.add(() => this.changeBot(withStandIn(this.standing, guest, wish, this.audience.isHere(wish.seat))));

  setLevel = (guest: Guest, wish: ToServer['level']): Outcome =>
    this.work.add(() => this.changeBot(withLevel(this.standing, guest, wish)));

  /** It is worked out outside the queue, and dropped if the match has moved on meanwhile. */
  hint = async (guest: Guest, { promptId }: ToServer['hint']): Outcome => {
    const hint = await this.services.giveHint(this.standing, guest, promptId);
    if (isRefusal(hint)) return hint;
    return this.work.add(async () => {
      const { table, match } = this.standing;
      if (match.promptId !== promptId || !this.audience.has(guest)) return;
      const { name, seat } = speakerAt(table, guest);
      if (voicesFor(table, guest.player).includes('theirs')) await this.say(announcement(seat, `${name} took a hint.`));
      this.audience.showHint(guest, hint);
    });
  };

  async close(): Promise<void> {
    this.errands?.close();
    this.computer.close();
    await this.work.finish();
  }

  private changeSeats({ player }: Guest, changes: Partial<SeatRow>): Outcome {
    return this.work.add(async () => {
      await this.tenancy.write((trx) => updateSeats(trx, { table_id: this.id, player }, changes));
      await this.reloadTable();
    });
  }

  private async say(line: ChatLine, player?: string): Promise<void> {
    await this.tenancy.write((trx) => insertChat(trx, this.id, line, player));
    this.audience.showChat(line);
  }

  private async changeBot(change: BotChange | Refusal): Outcome {
    if (isRefusal(change)) return change;
    await this.tenancy.write((trx) => storeBotChange(trx, this.id, change));
    await this.reloadTable();
    this.audience.showChat(change.news);
    this.goOn(true);
  }

  private async giveSeatsBack({ player }: Guest): Promise<void> {
    const { db, wake } = this.services;
    for (const row of await seatsHandedOver(db, this.standing.table, player)) {
      if (row.table_id === this.id) await this.changeBot(onReturn(row));
      else
        await exclusively(db, row.table_id, (trx) => storeBotChange(trx, row.table_id, onReturn(row))).then(() =>
          wake(row.table_id),
        );
    }
  }

  /** Only a stand-in that others asked for cares who is at the table. */
  private mindAttendance(): void {
    if (this.standing.table.seats.some(({ stand_in_from }) => stand_in_from !== null)) this.goOn(false);
  }

  private async readTable(): Promise<void> {
    this.standing.table = present(await findTable(this.services.db, this.id), 'the table');
  }

  private async reloadTable(): Promise<void> {
    await this.readTable();
    this.audience.showTable();
    this.computer.goOn();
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
    const { game, match: previous } = this.standing;
    const moment = momentOf(game, previous, step, cause);
    if (step.match.promptId > LONGEST_MATCH && !isConcession(cause)) return TOO_LONG;
    const alongside = this.errands?.steward.alongside?.(this.standing, step.match);
    await this.tenancy.write(async (trx) => {
      await alongside?.(trx);
      await storeMoment(trx, this.id, moment);
    });

    this.standing.match = step.match;
    this.audience.showProgress(previous, moment, sender);
    // The table now comes with its seed.
    if (moment.result) this.audience.showTable();
    this.goOn(false);
  }

  /** Starts whatever is the server's to do next. */
  private goOn(isWoken: boolean): void {
    void this.errands?.goOn(isWoken);
    this.computer.goOn();
  }
}
