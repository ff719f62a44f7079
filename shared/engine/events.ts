import type { Result, Seat } from './game';

export type Mark = 'miss' | 'hit' | 'critical' | 'block' | 'pass' | 'fail' | 'spare' | 'plain';

/** Every die that is drawn appears in exactly one of these, in order. */
export interface RollEvent {
  type: 'roll';
  seat: Seat;
  /** The piece that rolls, unless it is the seat itself. */
  unit: string | null;
  purpose: string;
  faces: number[];
  /** For each face, how it counted and what it had to reach. */
  marks: Mark[];
  needs: (number | null)[];
  /** For dice that pass or fail together, the chance that they had of passing. */
  odds?: number;
  outcome: string;
  /** The players rolled it by agreement, and no rule reads it. */
  loose?: true;
}

/** Something that the others must agree to. */
export type Petition =
  /** A dispute is of what someone else did by hand. */
  | { type: 'take-back'; decisions: number; events: number; disputes?: true | undefined }
  | { type: 'amend'; amendment: unknown; details: string[] }
  | { type: 'roll'; dice: number; purpose: string }
  | { type: 'draw' };

/** What any match can log, whatever its game. */
export type MatchEvent =
  | { type: 'petitioned'; seat: Seat; petition: Petition }
  | { type: 'answered'; seat: Seat; answer: 'agreed' | 'declined' | 'withdrawn' }
  /** It voids that many of the events before it. */
  | { type: 'taken-back'; seat: Seat; decisions: number; events: number; consented: boolean }
  | { type: 'amended'; seat: Seat; details: string[] }
  | { type: 'ended'; result: Result };

type CommonEvent = MatchEvent | RollEvent;

export const isEvent = <Type extends CommonEvent['type']>(
  type: Type,
  event: unknown,
): event is Extract<CommonEvent, { type: Type }> => (event as CommonEvent).type === type;

/** Requests, their answers and loose dice are between the players, so no take-back touches them. */
export const isTableTalk = (event: unknown): boolean =>
  isEvent('petitioned', event) ||
  isEvent('answered', event) ||
  isEvent('taken-back', event) ||
  (isEvent('roll', event) && event.loose === true);

/** The places in a log of what was later taken back. */
export function voidedIn(log: unknown[]): Set<number> {
  const voided = new Set<number>();
  let voidFrom = Infinity;
  for (const [place, event] of [...log.entries()].toReversed()) {
    if (isEvent('taken-back', event)) voidFrom = Math.min(voidFrom, place - event.events);
    else if (place >= voidFrom && !isTableTalk(event)) voided.add(place);
  }
  return voided;
}
