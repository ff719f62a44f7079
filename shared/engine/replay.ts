import { voidedIn } from './events';
import type { GameTypes } from './game';
import { patched } from './patch';
import type { MatchRecord } from './record';

/** The table after one step of a record. */
export interface Moment<T extends GameTypes = GameTypes> {
  view: T['view'];
  /** How much of the log has happened by then. */
  logged: number;
}

/** A record laid out so that any moment of it is at hand at once. */
export interface Replay<T extends GameTypes = GameTypes> {
  record: MatchRecord<T['event']>;
  moments: Moment<T>[];
  log: T['event'][];
  /** The places in the log of what was taken back. */
  voided: Set<number>;
}

/** Each view shares with the one before it all that did not change, so thousands of them are cheap to keep. */
export function replayOf<T extends GameTypes>(record: MatchRecord<T['event']>): Replay<T> {
  const moments: Moment<T>[] = [];
  for (const { patch, events } of record.steps) {
    const before = moments.at(-1);
    moments.push({ view: patched(before?.view ?? null, patch), logged: (before?.logged ?? 0) + events.length });
  }
  const log = record.steps.flatMap(({ events }) => events);
  return { record, moments, log, voided: voidedIn(log) };
}
