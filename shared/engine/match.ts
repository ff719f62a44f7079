import { diceStream, type DiceStream } from './dice';
import type { MatchEvent, Petition, RollEvent } from './events';
import type { Game, GameTypes, Habits, Progress, Result, Seat, Table, View } from './game';
import { NO_PAST, remember, type Past } from './past';
import { isRefusal, refuse, type Refusal } from './refusal';
import { shuffler } from './shuffle';

/** A petition that waits for answers. Play waits with it. */
export interface Proposal {
  seat: Seat;
  petition: Petition;
  waitingFor: Seat[];
}

/**
 * One playing of a game. The seed is secret, so a match is never sent to a client.
 * A take-back restores only the state: dice never rewind, and an old command stays stale.
 */
export interface Match<State = unknown> {
  state: State;
  seed: string;
  dicePosition: number;
  /** The id of the open prompt: the number of decisions and motions so far. */
  promptId: number;
  /** How many events there have been. */
  logged: number;
  past: Past;
  proposal: Proposal | null;
  /** An ending that the players brought about, outside the rules. */
  settlement: Result | null;
}

export interface Decision {
  seat: Seat;
  promptId: number;
  command: unknown;
}

export interface MatchStep<T extends GameTypes = GameTypes> {
  match: Match<T['state']>;
  events: (T['event'] | MatchEvent | RollEvent)[];
}

const USUAL_HABITS: Habits = { asksEverything: () => false, stopsOf: () => null };

export const tableFor = (match: Match, habits?: Partial<Habits>): Table & { dice: DiceStream } => ({
  ...USUAL_HABITS,
  ...habits,
  dice: diceStream(match.seed, match.dicePosition),
  shuffle: shuffler(match.seed, match.promptId),
});

/** Moves the match on to its next prompt. */
export const stepOn = <T extends GameTypes>(
  match: Match<T['state']>,
  changes: Partial<Match<T['state']>>,
  events: MatchStep<T>['events'],
): MatchStep<T> => ({
  match: { ...match, ...changes, promptId: match.promptId + 1, logged: match.logged + events.length },
  events,
});

/** A match that opens at a state which some other match reached. */
export const matchFrom = <State>(state: State, seed: string): Match<State> => ({
  state,
  seed,
  dicePosition: 0,
  promptId: 0,
  logged: 0,
  past: NO_PAST,
  proposal: null,
  settlement: null,
});

function opening<T extends GameTypes>(
  seed: string,
  lay: (table: Table) => Progress<T['state'], T['event']>,
): MatchStep<T> {
  const dice = diceStream(seed);
  const { state, events } = lay({ ...USUAL_HABITS, dice, shuffle: shuffler(seed, 'set-up') });
  return { match: { ...matchFrom(state, seed), dicePosition: dice.position, logged: events.length }, events };
}

export function startMatch<T extends GameTypes>(game: Game<T>, setup: T['setup'], seed: string): MatchStep<T> {
  return opening(seed, (table) => game.setUp(setup, table));
}

/** Opens at a state from a finished match. That has shown what was unseen, so it is mixed again. */
export function branchMatch<T extends GameTypes>(game: Game<T>, from: T['state'], seed: string): MatchStep<T> {
  return opening(seed, (table) => game.reshuffle?.(from, table) ?? { state: from, events: [] });
}

const settled = <V extends View>({ settlement }: Match, view: V): V =>
  settlement ? { ...view, prompt: null, result: settlement } : view;

export const viewOf = <T extends GameTypes>(game: Game<T>, match: Match<T['state']>, seat: Seat | null): T['view'] =>
  settled(match, game.view(match.state, seat));

/** It has no secrets, so it is for a match that is over. */
export const openViewOf = <T extends GameTypes>(game: Game<T>, match: Match<T['state']>): T['view'] =>
  settled(match, game.openView?.(match.state) ?? game.view(match.state, null));

/** The seat that the match waits for, or null once it is over. */
export function waitingOn<T extends GameTypes>(game: Game<T>, match: Match<T['state']>): Seat | null {
  if (match.settlement) return null;
  return match.proposal?.waitingFor[0] ?? game.prompt(match.state)?.seat ?? null;
}

export const GAME_OVER = refuse('The game is over.');
export const AWAITING_ANSWER = refuse('A request is waiting for an answer. Play goes on after that.');

/** Applies one decision. A refusal, or a throw, leaves the match and its dice as they were. */
export function decide<T extends GameTypes>(
  game: Game<T>,
  match: Match<T['state']>,
  { seat, promptId, command }: Decision,
  habits?: Partial<Habits>,
): MatchStep<T> | Refusal {
  const decider = waitingOn(game, match);
  if (decider === null) return GAME_OVER;
  if (promptId !== match.promptId) return refuse('That answers a question that is no longer open.');
  if (match.proposal) return AWAITING_ANSWER;
  if (seat !== decider) return refuse('It is not your decision.');

  const table = tableFor(match, habits);
  const progress = game.advance(match.state, command, table);
  if (isRefusal(progress)) return progress;
  const { state, events, reveals = false, byHand = false, seals } = progress;
  const dicePosition = table.dice.position;
  const binds = reveals || dicePosition > match.dicePosition;
  const deed = {
    seat,
    logged: match.logged,
    reveals,
    ...(byHand && { byHand }),
    binds,
    before: match.state,
    after: state,
  };
  const past = seals ? NO_PAST : remember(match.past, deed);
  return stepOn(match, { state, dicePosition, past }, events);
}
