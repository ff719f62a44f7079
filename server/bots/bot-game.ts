import { type Game, type GameTypes, REFEREE, type Seat } from '#shared/engine/game';
import { decide, startMatch, type MatchStep } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { SET_UP, type Cause } from '#shared/engine/record';
import { isRefusal } from '#shared/engine/refusal';
import type { Bot } from './bot';
import { seededRandom } from './luck';

/** How much the bots have done. */
export interface Effort {
  decisions: number;
  refused: number;
  slowestDecisionMs: number;
}

export function countStep(effort: Effort, { command, refused, thinkingMs }: BotStep<GameTypes>): void {
  if (command !== undefined) effort.decisions++;
  if (refused !== undefined) effort.refused++;
  effort.slowestDecisionMs = Math.max(effort.slowestDecisionMs, Math.ceil(thinkingMs));
}

/** A game that has run this long is cut off, as one with r.stalemate turned off may never end. */
export const MOST_DECISIONS = 20_000;

export interface BotGame<T extends GameTypes> {
  game: Game<T>;
  setup: T['setup'];
  /** By seat. */
  bots: Bot<T>[];
  fallback: Bot<T>;
  seed: string;
  /** For a game that asks the referee: gives its answer. */
  referee?(view: T['view'], seed: string): T['command'];
  asksEverything?: (seat: Seat) => boolean;
}

export interface BotStep<T extends GameTypes> extends MatchStep<T> {
  /** The bot's own command. The first step, which sets the game up, has none. */
  command?: T['command'];
  /** What was played, for the record. */
  cause: Cause;
  /** Why the rules turned the bot's command down, so that the fallback had to answer. */
  refused?: string;
  thinkingMs: number;
}

/** Plays a game between bots, a decision at a time, for as long as the caller goes on reading. */
export function* playBotGame<T extends GameTypes>(botGame: BotGame<T>): Generator<BotStep<T>, void> {
  const { game, setup, bots, fallback, seed, asksEverything, referee } = botGame;
  const start = startMatch(game, setup, seed);
  yield { ...start, cause: SET_UP, thinkingMs: 0 };

  let { match } = start;
  for (let prompt = game.prompt(match.state); prompt; prompt = game.prompt(match.state)) {
    const [{ seat }, { promptId }] = [prompt, match];
    const [view, luck] = [game.view(match.state, seat), seededRandom(`bot ${promptId} of ${seed}`)];
    const send = (command: unknown) =>
      decide(game, match, { seat, promptId, command }, asksEverything && { asksEverything });

    if (seat === REFEREE) {
      const command = present(referee, 'a referee')(view, `${seed}/${promptId}`);
      const step = send(command);
      if (isRefusal(step)) throw new Error(`The rules refuse the referee: ${step.refused}`);
      match = step.match;
      yield { ...step, cause: { kind: 'decision', seat: null, command }, thinkingMs: 0 };
      continue;
    }

    const began = performance.now();
    const command = present(bots[seat], 'a bot for each seat')(view, luck);
    const thinkingMs = performance.now() - began;

    const answer = send(command);
    const played = isRefusal(answer) ? fallback(view, luck) : command;
    const step = isRefusal(answer) ? send(played) : answer;
    if (isRefusal(step)) throw new Error(`The rules take no answer to decision ${promptId}: ${step.refused}`);
    match = step.match;
    const cause: Cause = { kind: 'decision', seat, command: played };
    yield { ...step, command, cause, thinkingMs, ...(isRefusal(answer) && answer) };
  }
}
