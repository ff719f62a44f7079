import type { MatchEvent, RollEvent } from '../engine/events';
import type { Seat } from '../engine/game';
import type { Copy, CopyId } from './copy';

export const HAPPENINGS = [
  'turn',
  'phase',
  'moved',
  'shuffled',
  'revealed',
  'played',
  'resolved',
  'attack',
  'defend',
  'clash',
  'damage',
  'score',
  'changed',
  'note',
] as const;

/** It goes to everyone, so it names a face only if everyone may know it. */
export interface Happening<Zone extends string = string> {
  type: (typeof HAPPENINGS)[number];
  seat: Seat;
  /** For the log. It is empty if the table shows all that there is to say. */
  text: string;
  /** `was` is the id that a card had, if it has been given a new one. */
  cards: (Copy & { was?: CopyId })[];
  /** Where cards that moved went. */
  to?: Zone;
  /** A player did it for a manual card, with no rule to check it. */
  byHand?: true;
}

export type CardEvent<Zone extends string = string> = Happening<Zone> | RollEvent | MatchEvent;
