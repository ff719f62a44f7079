import { voidedIn } from '../../engine/events';
import { patched } from '../../engine/patch';
import type { MatchRecord } from '../../engine/record';
import type { BattleEvent } from '../events';
import type { BattleView } from '../prompts';

/** The table after one step of a record. */
export interface Moment {
  view: BattleView;
  /** How much of the log has happened by then. */
  logged: number;
}

/** A record laid out so that any moment of it is at hand at once. */
export interface Replay {
  record: MatchRecord<BattleEvent>;
  moments: Moment[];
  log: BattleEvent[];
  /** The places in the log of what was taken back. */
  voided: Set<number>;
}

/** Each view shares with the one before it all that did not change, so thousands of them are cheap to keep. */
export function replayOf(record: MatchRecord<BattleEvent>): Replay {
  const moments: Moment[] = [];
  for (const { patch, events } of record.steps) {
    const before = moments.at(-1);
    moments.push({ view: patched(before?.view ?? null, patch), logged: (before?.logged ?? 0) + events.length });
  }
  const log = record.steps.flatMap(({ events }) => events);
  return { record, moments, log, voided: voidedIn(log) };
}
