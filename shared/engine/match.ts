import { diceStream } from './dice';
import type { Game, GameTypes, Seat } from './game';
import { isRefusal, refuse, type Refusal } from './refusal';

/** One playing of a game. The seed is secret, so a match is never sent to a client. */
export interface Match<State = unknown> {
  state: State;
  seed: string;
  dicePosition: number;
  /** The id of the open prompt: the number of decisions made so far. */
  promptId: number;
}

export interface Decision {
  seat: Seat;
  promptId: number;
  command: unknown;
}

export interface MatchStep<T extends GameTypes = GameTypes> {
  match: Match<T['state']>;
  events: T['event'][];
}

type AsksEverything = (seat: Seat) => boolean;
const asksLittle: AsksEverything = () => false;

export function startMatch<T extends GameTypes>(game: Game<T>, setup: T['setup'], seed: string): MatchStep<T> {
  const dice = diceStream(seed);
  const { state, events } = game.setUp(setup, { dice, asksEverything: asksLittle });
  return { match: { state, seed, dicePosition: dice.position, promptId: 0 }, events };
}

/** Applies one decision. A refusal, or a throw, leaves the match and its dice as they were. */
export function decide<T extends GameTypes>(
  game: Game<T>,
  match: Match<T['state']>,
  { seat, promptId, command }: Decision,
  asksEverything = asksLittle,
): MatchStep<T> | Refusal {
  const prompt = game.prompt(match.state);
  if (!prompt) return refuse('The game is over.');
  if (promptId !== match.promptId) return refuse('That answers a question that is no longer open.');
  if (seat !== prompt.seat) return refuse('It is not your decision.');

  const dice = diceStream(match.seed, match.dicePosition);
  const progress = game.advance(match.state, command, { dice, asksEverything });
  if (isRefusal(progress)) return progress;
  return {
    match: { ...match, state: progress.state, dicePosition: dice.position, promptId: promptId + 1 },
    events: progress.events,
  };
}
