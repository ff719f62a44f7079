import type { Seat } from './game';
import { diff, patched, type PatchStep } from './patch';

/** The way back from one decision or amendment. */
interface Checkpoint {
  seat: Seat;
  /** How many events had been logged before it. */
  logged: number;
  reveals: boolean;
  byHand?: boolean;
  undo: PatchStep[];
}

/** What can be taken back, the latest last. */
export interface Past {
  checkpoints: Checkpoint[];
  /** How many of the latest need nobody's consent. They are all one seat's. */
  free: number;
}

/** A live match holds them all in memory. */
export const MOST_TAKEN_BACK = 100;

export const NO_PAST: Past = { checkpoints: [], free: 0 };

interface Deed extends Omit<Checkpoint, 'undo'> {
  before: unknown;
  after: unknown;
  /** It was a roll, a reveal or an amendment, so neither it nor anything before it is free to take back. */
  binds: boolean;
}

export function remember({ checkpoints, free }: Past, { before, after, binds, ...checkpoint }: Deed): Past {
  const stillFree = checkpoints.at(-1)?.seat === checkpoint.seat ? free : 0;
  return {
    checkpoints: [...checkpoints, { ...checkpoint, undo: diff(after, before) }].slice(-MOST_TAKEN_BACK),
    free: binds ? 0 : stillFree + 1,
  };
}

/** How far back the latest decision of any of these seats lies. */
export function lastDecisionOf({ checkpoints, free }: Past, seats: Seat[]) {
  const place = checkpoints.findLastIndex(({ seat }) => seats.includes(seat));
  const checkpoint = checkpoints[place];
  const decisions = checkpoints.length - place;
  return (
    checkpoint && { seat: checkpoint.seat, logged: checkpoint.logged, decisions, free: decisions === 1 && free > 0 }
  );
}

/** How far back the latest run of things that any of these seats did by hand began. */
export function lastDoneByHand({ checkpoints }: Past, seats: Seat[]) {
  const isByHand = ({ seat, byHand }: Checkpoint) => byHand && seats.includes(seat);
  const last = checkpoints.findLastIndex(isByHand);
  if (last < 0) return undefined;
  const first = checkpoints.findLastIndex((checkpoint, place) => place < last && !isByHand(checkpoint)) + 1;
  const checkpoint = checkpoints[first];
  return checkpoint && { logged: checkpoint.logged, decisions: checkpoints.length - first };
}

export function rewind<State>({ checkpoints, free }: Past, state: State, decisions: number) {
  const undone = checkpoints.slice(-decisions);
  return {
    state: undone.reduceRight((later, { undo }) => patched(later, undo), state),
    past: { checkpoints: checkpoints.slice(0, -decisions), free: Math.max(0, free - decisions) },
    logged: undone[0]?.logged ?? 0,
    revealed: undone.some(({ reveals }) => reveals),
  };
}

/**
 * The way back once a state that was rewound to has been reshuffled. The latest patch must start from the new state.
 * It leads to an order that has been seen, so taking that back reshuffles too.
 */
export function afterReshuffle(past: Past, rewound: unknown, reshuffled: unknown): Past {
  const latest = past.checkpoints.at(-1);
  if (!latest) return past;
  const undo = diff(reshuffled, patched(rewound, latest.undo));
  return { ...past, checkpoints: past.checkpoints.with(-1, { ...latest, reveals: true, undo }) };
}

/** One past in terms of another, in which only the new checkpoints take room. */
export interface PastChange {
  /** The run of checkpoints that stays, as the arguments of `slice`. */
  kept: [number, number];
  added: Checkpoint[];
  free: number;
}

export function pastChange({ checkpoints: before }: Past, { checkpoints: after, free }: Past): PastChange {
  const [oldest] = after;
  const from = Math.max(0, oldest ? before.indexOf(oldest) : 0);
  const firstNew = after.findIndex((checkpoint, place) => checkpoint !== before[from + place]);
  const length = firstNew < 0 ? after.length : firstNew;
  return { kept: [from, from + length], added: after.slice(length), free };
}

export const pastAfter = ({ checkpoints }: Past, { kept, added, free }: PastChange): Past => ({
  checkpoints: [...checkpoints.slice(...kept), ...added],
  free,
});
