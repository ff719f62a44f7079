import { type CardBoard, cardsIn, type CardSide, faceOf, sideOf, type Zoning } from '../cards/board';
import type { Copy, CopyId } from '../cards/copy';
import type { Seat } from '../engine/game';
import type { Card, Duration, Effect, Filter, Keyword } from '../formats/ms-war-card';

export const WINNING_EXPERIENCE = 6;

/** "front" is the M.S. Battlefield, and "battlefield" the slot for a Battlefield card. */
export const ZONES = [
  'supply',
  'hand',
  'dock',
  'front',
  'battlefield',
  'factory',
  'dry-dock',
  'defunct',
  'rebels',
] as const;
export const PHASES = ['set-up', 'preliminary', 'attack', 'strategic', 'recuperation'] as const;

export type Zone = (typeof ZONES)[number];
export type Phase = (typeof PHASES)[number];

export interface Change {
  clash?: number;
  keyword?: Keyword;
  until: Duration;
  source: string;
}

/** A card where it lies. It loses all but its face when it leaves play. */
export interface Laid extends Copy {
  faceDown?: true;
  expended?: true;
  /** The M.S. that a Pilot flies. */
  flies?: CopyId;
  /** The top of the Upgrade stack that it is buried in. */
  under?: CopyId;
  changes?: Change[];
  /** Each ability that has been activated this turn, with the seat that did it. */
  used?: { ability: number; seat: Seat }[];
}

export interface Side extends CardSide<Zone, Laid, Card> {
  experience: number;
  rebelsRisen: boolean;
}

/** A card's effects on their way to happening. They outlive the card. */
export interface Source {
  /** Who carries them out. */
  seat: Seat;
  /** Null for a change that the players agreed on. */
  from: Copy | null;
  /** What "self" means. */
  self: CopyId | null;
  target: CopyId | null;
}

export interface Link extends Source {
  from: Copy;
  effects: Effect[];
  /** Which ability it is. Null for an Event, or a manual card's own text. */
  ability: number | null;
  /** After its effects, its player carries out its text. */
  manual: boolean;
  /** What its target had to be. */
  aim: Filter | null;
  resolving?: true;
}

export interface Fight {
  attacker: CopyId;
  /** The seat whose Supply Base is attacked. */
  against: Seat;
  /** In the order in which they are fought. */
  defenders: CopyId[];
  byRebel: boolean;
}

export interface Board extends CardBoard<Side> {
  phase: Phase;
  attacked: boolean;
  fight: Fight | null;
  /** The first played comes first. */
  chain: Link[];
}

export const isFaceUp = (zone: Zone, { faceDown }: Laid): boolean =>
  !faceDown && zone !== 'supply' && zone !== 'hand' && zone !== 'defunct';

/** mswar.r-factory: a player may look at their own face-down Materials. */
export const isKnownTo = (seat: Seat | null, zone: Zone, laid: Laid): boolean =>
  isFaceUp(zone, laid) || (laid.seat === seat && (zone === 'hand' || zone === 'factory'));

export const ZONING: Zoning<Zone, Laid> = {
  zones: ZONES,
  deck: 'supply',
  hand: 'hand',
  field: ['dock', 'front'],
  isFaceUp,
  isKnownTo,
};

/** Neither a buried card nor an Event that waits in the chain is in play. */
export function inPlay(board: Board, seat: Seat): Laid[] {
  const { dock, front, battlefield } = sideOf(board, seat).zones;
  return dock
    .concat(front, battlefield)
    .filter((laid) => laid.under === undefined && faceOf(board, laid).type !== 'event');
}

export const allInPlay = (board: Board): Laid[] => inPlay(board, 0).concat(inPlay(board, 1));

export const suitsOf = (board: Board, seat: Seat): Laid[] =>
  inPlay(board, seat).filter((laid) => faceOf(board, laid).type === 'ms');

export const dockedSuits = (board: Board, seat: Seat): Laid[] =>
  suitsOf(board, seat).filter((laid) => cardsIn(board, seat, 'dock').includes(laid));

export const pilotOf = (board: Board, { id, seat }: Copy): Laid | undefined =>
  inPlay(board, seat).find(({ flies }) => flies === id);

export const readyMaterials = (board: Board, seat: Seat): Laid[] =>
  cardsIn(board, seat, 'factory').filter(({ expended }) => !expended);

export const isRebel = (board: Board, { id, seat }: Copy): boolean =>
  cardsIn(board, seat, 'rebels').some((rebel) => rebel.id === id);
