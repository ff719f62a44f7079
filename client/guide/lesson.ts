import type { Marks } from './memory';

/** A guided table is opened with its pupil in the first seat. */
export const PUPIL = 0;

export interface Words {
  title: string;
  text: string;
}

/** What a game's guide has to say at one moment. */
export interface Guidance<Errand> extends Words {
  lessons: { title: string; isDone: boolean }[];
  /** What to do next on the table. */
  errand?: Errand;
  /** Or else the name of these words, which wait to be read. */
  toRead?: string;
  /** The lesson in hand, if the guide can go on without it. */
  toSkip?: string;
  isOver?: boolean;
}

export type Guide<View, Event, Errand> = (view: View, log: Event[], marks: Marks) => Guidance<Errand>;

/** A button of the page: the label of the panel that it is in, and how its own name begins, or its key. */
export type Control = [panel: string, button: string | { key: string }];

/** One press, in words. */
export interface Instruction {
  /** Unless given, it is to press the button that has the ring, by name. */
  say?: string;
  /** The same by keyboard, unless that button names its own key. */
  keys?: string;
  /** The first of these that is on the screen is ringed. */
  controls?: Control[];
}

export const press = ([panel, name]: [string, string], keys?: string): Instruction => ({
  say: `Press “${name}”.`,
  controls: [[panel, name]],
  ...(keys && { keys }),
});
