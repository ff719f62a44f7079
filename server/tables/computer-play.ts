import { setTimeout as sleep } from 'node:timers/promises';
import type { Seat } from '#shared/engine/game';
import { type Decision, type Match, waitingOn } from '#shared/engine/match';
import type { Think } from '../bots/bot';
import { botAt } from '../bots/levels';
import { hostedGame } from '../games';
import { log } from '../log';
import type { Standing } from './audience';
import { onTheBeat } from './beat';
import { hashOf } from './secrets';
import { SERVER_FAULT, type Outcome, type WorkQueue } from './work-queue';

const RETRY_MS = 1000;
/** Or a game against the computer would be over before its player could take their seat back. */
const WATCHED_STAND_IN_MS = 1200;

interface Turn {
  match: Match;
  seat: Seat;
  bot: string;
}

/** A request is never a bot's to answer: one that stands in has no say in its player's name. */
export function botTurnAt({ game, table, match }: Standing): Turn | undefined {
  const seat = match.proposal ? null : waitingOn(game, match);
  const bot = seat === null ? null : table.seats[seat]?.bot;
  if (seat === null || !bot) return undefined;
  // A campaign's seat names the bot that fights its battles, which the campaign itself may not have.
  return { match, seat, bot: hostedGame(table.game).bots.has(bot) ? bot : botAt('normal') };
}

interface Surroundings {
  standing: Readonly<Standing>;
  work: WorkQueue;
  think: Think;
  isHere(seat: Seat): boolean;
  apply(decision: Decision): Outcome;
}

/** Plays a table's computer seats. It thinks outside the queue, so chat and joining go on meanwhile. */
export class ComputerPlay {
  /** What a bot has been set to think about. An answer to anything else is dropped. */
  private turn: Turn | undefined;
  private closed = false;

  constructor(private readonly around: Surroundings) {}

  /** To be called after every change to the match or to a seat. */
  goOn(): void {
    const turn = this.closed ? undefined : botTurnAt(this.around.standing);
    if (turn?.match === this.turn?.match && turn?.bot === this.turn?.bot) return;
    this.turn = turn;
    if (turn) void this.play(turn);
  }

  close(): void {
    this.closed = true;
    this.turn = undefined;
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
    const ask = () => think(request).catch(() => null);
    const command = await (game.openView ? onTheBeat(ask) : ask());
    const outcome = await work.add(async () => (isWanted() ? apply({ seat, promptId, command }) : undefined));
    if (!outcome) return;
    log.warn({ table: table.id, reason: outcome.refused }, 'A bot’s command was not taken');
    // A failed write is no fault of the bot's, so it is not replaced for one.
    const next = outcome === SERVER_FAULT ? attempt : attempt + 1;
    setTimeout(() => void this.play(turn, next), RETRY_MS).unref();
  }
}
