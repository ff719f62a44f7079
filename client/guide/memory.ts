import { recall, remember } from '../net/remembered';

/** All that is kept of a guided table, in this browser. Where the lessons stand is read from the match itself. */
export interface Marks {
  /** The lessons whose closing words have been read. */
  read: string[];
  skipped: string[];
}

const NO_MARKS: Marks = { read: [], skipped: [] };

/** Null for a table that is not guided, or no longer. */
export const marksOf = (table: string): Marks | null => JSON.parse(recall(`guide.${table}`) ?? 'null');

export const keepMarks = (table: string, marks: Marks | null): void =>
  remember(`guide.${table}`, JSON.stringify(marks));

export const startGuiding = (table: string): void => keepMarks(table, NO_MARKS);
