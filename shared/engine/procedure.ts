import type { Prompt, Seat, Table } from './game';
import type { Refusal } from './refusal';

/** Pending work, as plain JSON: which procedure is running and the named position it has reached. */
export interface Frame {
  kind: string;
  at: string;
}

/** The types that a game's procedures work with. */
export interface Vocabulary {
  frame: Frame;
  state: { stack: Frame[] };
  event: unknown;
  command: { type: string };
  prompt: Prompt;
}

/** What a step acts through. The state is a private copy, so steps change it in place. */
export interface Play<V extends Vocabulary> extends Table {
  state: V['state'];
  emit(event: V['event']): void;
  /** Runs another procedure before this one goes on. Several calls from one step run in the order made. */
  call(frame: V['frame']): void;
}

export type Next<F extends Frame> = F['at'] | 'done';

type Step<V extends Vocabulary, F extends Frame> = (play: Play<V>, frame: F) => Next<F>;

/** A position that waits for a free-form command, such as where to move. */
export interface Question<V extends Vocabulary, F extends Frame> {
  ask(state: V['state'], frame: F): V['prompt'];
  answer(play: Play<V>, frame: F, command: V['command']): Next<F> | Refusal;
}

interface Option {
  id: string;
  label: string;
  detail?: string;
}

/** A pick from a list. The first option is the one we would advise. */
export interface ChoicePrompt extends Prompt {
  kind: 'choice';
  topic: string;
  question: string;
  options: Option[];
}

export interface Choice<V extends Vocabulary, F extends Frame> {
  seat: Seat;
  question: string;
  /** The first option is plainly right, so it is taken unasked unless the seat asks for everything. */
  routine: boolean;
  /** At least one. A lone option is always taken unasked. */
  options: (Option & { take: (play: Play<V>) => Next<F> })[];
}

/** A position that offers a choice. The options are worked out afresh from the frame, never stored. */
interface Chooser<V extends Vocabulary, F extends Frame> {
  offer(state: V['state'], frame: F): Choice<V, F>;
}

export type Position<V extends Vocabulary, F extends Frame> = Step<V, F> | Question<V, F> | Chooser<V, F>;

export type Procedure<V extends Vocabulary, F extends Frame> = Record<F['at'], Position<V, F>>;

export type Procedures<V extends Vocabulary> = {
  [F in V['frame'] as F['kind']]: Procedure<V, F>;
};
