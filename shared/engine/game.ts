import type { Dice } from './dice';
import type { Refusal } from './refusal';
import type { Shuffle } from './shuffle';

/** A place at the table, counted from 0. */
export type Seat = number;

/** No player holds this seat. A game asks it for what only the host can vouch for, such as another match's result. */
export const REFEREE: Seat = -1;

/** Who must decide what. */
export interface Prompt {
  seat: Seat;
  kind: string;
}

/** When each player likes to be asked. They may change it at any time. */
export interface Habits {
  /** Whether this seat wants even the choices that have one sensible answer. */
  asksEverything(seat: Seat): boolean;
  /** The moments, as the game names them, at which this seat wants the chance to act. Null leaves it to the game. */
  stopsOf(seat: Seat): readonly string[] | null;
}

/** What a game may use from outside its own state. */
export interface Table extends Habits {
  dice: Dice;
  shuffle: Shuffle;
}

export interface Progress<State, Event> {
  state: State;
  events: Event[];
  /** Someone has learned what was hidden from them, so taking it back needs consent. */
  reveals?: boolean;
  /** The player did it by hand, with no rule to check it, so the others may ask for it to be taken back. */
  byHand?: boolean;
  /** Something outside the match now rests on it, so nothing up to here can be taken back. */
  seals?: boolean;
}

/** A change outside the rules, checked and ready to be made once everyone agrees. */
interface Amendment<State, Event> {
  /** What would change, in sentences. */
  details: string[];
  make(table: Table): Progress<State, Event>;
}

export interface Result {
  /** Empty for a draw. */
  winners: Seat[];
  reason: string;
  /** Ended only because neither side was getting anywhere. */
  stalemate: boolean;
}

/** What every game's view carries, so that rooms and lists can show any match. */
export interface View {
  prompt: Prompt | null;
  result: Result | null;
}

/** The types that one game is made of. All of them are plain JSON. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  command: unknown;
  event: unknown;
  view: View;
}

/** The contract a game fulfils. Every function is pure. Events go to everyone, so only a view may hold a secret. */
export interface Game<T extends GameTypes = GameTypes> {
  setUp(setup: T['setup'], table: Table): Progress<T['state'], T['event']>;
  /** Answers the open prompt. The command comes from a client, so its shape is checked here too. */
  advance(state: T['state'], command: unknown, table: Table): Progress<T['state'], T['event']> | Refusal;
  /** Null once the game is over. */
  prompt(state: T['state']): T['view']['prompt'];
  /** What a seat may know; null is a spectator. */
  view(state: T['state'], seat: Seat | null): T['view'];
  /** For a game with secrets: the view with none, which is shown only once the match is over. */
  openView?(state: T['state']): T['view'];
  /** Overrules the referee. Like a command, an amendment comes from a client. */
  amend(state: T['state'], amendment: unknown): Amendment<T['state'], T['event']> | Refusal;
  /** For a game that can go on without a player: takes them out of it, or says who has won if it cannot go on. */
  concede?(state: T['state'], seat: Seat, table: Table): Progress<T['state'], T['event']> | { winners: Seat[] };
  hasConceded?(state: T['state'], seat: Seat): boolean;
  /** Whether a seat takes no more turns, having conceded or been beaten. */
  isOut?(state: T['state'], seat: Seat): boolean;
  /** For a game with secrets: mixes up what is unseen again, once a reveal has been taken back. */
  reshuffle?(state: T['state'], table: Table): Progress<T['state'], T['event']>;
}
