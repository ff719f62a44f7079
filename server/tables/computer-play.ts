import { setTimeout as sleep } from 'node:timers/promises';
import type { Seat } from '#shared/engine/game';
import { type Decision, type Match, waitingOn } from '#shared/engine/match';
import { isRefusal } from '#shared/engine/refusal';
import type { Think } from '../bots/bot';
import { botAt } from '../bots/levels';
import { hostedGame } from '../games';
import { log } from '../log';
import type { SeatRow, StoredTable } from '../storage/tables';
import type { Standing } from './audience';
import { onTheBeat } from './beat';
import { standInDue } from './seating';
import { hashOf } from './secrets';
import { isFault, type Outcome, type WorkQueue } from './work-queue';

const RETRY_MS = 1000;
const REST_MS = 15_000;
/** Or a game against the computer would be over before its player could take their seat back. */
const WATCHED_STAND_IN_MS = 1200;

interface Turn {
  match: Match;
  seat: Seat;
  bot: string;
}

/**
 * A stand-in that others asked for plays only in front of one of them.
 * A campaign's battle with no person left to play it has nobody to wait for.
 */
function isHeldBack({ campaign, seats }: StoredTable, row: SeatRow, isAttended: boolean): boolean {
  if (row.stand_in_from === null) return false;
  return standInDue(row) !== null || !(isAttended || (campaign !== null && seats.every(({ bot }) => bot)));
}

/** A request is never a bot's to answer: one that stands in has no say in its player's name. */
function botTurnAt({ game, table, match }: Standing, isAttended: boolean): Turn | undefined {
  const awaited = match.proposal ? null : waitingOn(game, match);
  const row = table.seats.find(({ seat }) => seat === awaited);
  if (!row?.bot || isHeldBack(table, row, isAttended)) return undefined;
  // A campaign's seat names the bot that fights its battles, which the campaign itself may not have.
  return { match, seat: row.seat, bot: hostedGame(table.game).bots.has(row.bot) ? row.bot : botAt('normal') };
}

interface Surroundings {
  standing: Readonly<Standing>;
  work: WorkQueue;
  think: Think;
  isHere(seat: Seat): boolean;
  isAttended(): boolean;
  apply(decision: Decision): Outcome;
  watcherAddress(): string | undefined;
  tell(everyone: string): void;
  /** Told when an absent player's time to come back has run out. */
  onStandInDue(): void;
}

/** Plays a table's computer seats. It thinks outside the queue, so chat and joining go on meanwhile. */
export class ComputerPlay {
  /** What a bot has been set to think about. An answer to anything else is dropped. */
  private turn: Turn | undefined;
  private grace: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(private readonly around: Surroundings) {}

  get isPlaying(): boolean {
    return this.turn !== undefined;
  }

  /** To be called after every change to the match, to a seat, or to who is at the table. */
  goOn(): void {
    if (this.closed) return;
    const { standing, isAttended, onStandInDue } = this.around;
    const dues = standing.table.seats.flatMap((row) => standInDue(row) ?? []);
    clearTimeout(this.grace);
    if (dues.length > 0) this.grace = setTimeout(onStandInDue, Math.min(...dues) - Date.now()).unref();

    const turn = botTurnAt(standing, isAttended());
    if (turn?.match === this.turn?.match && turn?.bot === this.turn?.bot) return;
    this.turn = turn;
    if (turn) void this.play(turn);
  }

  close(): void {
    this.closed = true;
    this.turn = undefined;
    clearTimeout(this.grace);
  }

  private async play(turn: Turn, attempt = 0): Promise<void> {
    const { standing, work, think, isHere, apply } = this.around;
    const [{ game, table }, { match, seat, bot }] = [standing, turn];
    const { promptId } = match;
    const isWanted = () => this.turn === turn;
    if (isHere(seat)) await sleep(WATCHED_STAND_IN_MS, undefined, { ref: false });
    if (!isWanted()) return;

    const request = {
      game: table.game,
      bot: attempt ? 'random' : bot,
      view: game.view(match.state, seat),
      // Whoever could work out the bot's luck could read its hand from what it then did.
      seed: hashOf(`${match.seed} bot ${promptId} ${attempt}`),
    };
    const ask = () => think(request, { player: table.owner, address: this.around.watcherAddress() }).catch(() => null);
    const command = await (game.openView ? onTheBeat(ask) : ask());
    if (isRefusal(command)) {
      if (isWanted())
        this.around.tell(`The computer is resting. ${command.refused.replace('Try again', 'It goes on')}`);
      return void setTimeout(() => void this.play(turn, attempt), REST_MS).unref();
    }
    const outcome = await work.add(async () => (isWanted() ? apply({ seat, promptId, command }) : undefined));
    if (!outcome) return;
    log.warn({ table: table.id, reason: outcome.refused }, 'A bot’s command was not taken');
    // A failed write is no fault of the bot's, so it is not replaced for one.
    const next = isFault(outcome) ? attempt : attempt + 1;
    setTimeout(() => void this.play(turn, next), RETRY_MS).unref();
  }
}
