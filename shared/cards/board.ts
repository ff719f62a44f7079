import type { Result, Seat } from '../engine/game';
import { present } from '../engine/present';
import type { Copy, CopyId } from './copy';

export const SEATS = [0, 1];

/** What the cards of any game have printed on them. */
export interface Printed {
  number: string;
  name: string;
  manual: boolean;
}

export interface CardSide<Zone extends string = string, Laid extends Copy = Copy, Card extends Printed = Printed> {
  name: string;
  /** By number. A view has only those that its seat may know of. */
  cards: Record<string, Card & { custom: boolean }>;
  /** The top of a pile is its last card. */
  zones: Record<Zone, Laid[]>;
  /** It is passing without being asked. Only its own seat is shown this. */
  passing: 'something' | 'turn-end' | null;
}

/** What the state and a view have in common, so that the rules can read either. */
export interface CardBoard<Side extends CardSide = CardSide> {
  sides: Side[];
  /** Both players' turns count, from 1. */
  turn: number;
  /** Whose turn it is. */
  seat: Seat;
  result: Result | null;
}

/** Where a game's cards can lie, and who sees them there. */
export interface Zoning<Zone extends string, Laid extends Copy> {
  zones: readonly Zone[];
  deck: Zone;
  hand: Zone;
  /** A card that goes from one of these to another keeps all that is on it. */
  field: readonly Zone[];
  isFaceUp(zone: Zone, laid: Laid): boolean;
  isKnownTo(seat: Seat | null, zone: Zone, laid: Laid): boolean;
}

/** `holder` is the seat in whose zone the card lies, which need not be its owner. */
export interface Whereabouts<Zone extends string, Laid extends Copy> {
  laid: Laid;
  zone: Zone;
  holder: Seat;
}

type Zoned<Zone extends string, Laid> = { sides: { zones: Record<Zone, Laid[]> }[] };

export const opponentOf = (seat: Seat): Seat => 1 - seat;

export const sideOf = <Side>({ sides }: { sides: Side[] }, seat: Seat): Side => present(sides[seat], 'a side');

export const cardsIn = <Zone extends string, Laid>(board: Zoned<Zone, Laid>, seat: Seat, zone: NoInfer<Zone>): Laid[] =>
  sideOf(board, seat).zones[zone];

/** The top card first. */
export const topOf = <Zone extends string, Laid>(
  board: Zoned<Zone, Laid>,
  seat: Seat,
  zone: NoInfer<Zone>,
  count: number,
): Laid[] => cardsIn(board, seat, zone).toReversed().slice(0, count);

export const faceOf = <Card>(board: { sides: { cards: Record<string, Card> }[] }, { seat, card }: Copy): Card =>
  present(card === null ? null : sideOf(board, seat).cards[card], 'the face of a card');

export const nameOf = (board: CardBoard, copy: Copy): string => faceOf(board, copy).name;

export function locate<Zone extends string, Laid extends Copy>(
  board: Zoned<Zone, Laid>,
  id: CopyId | null | undefined,
): Whereabouts<Zone, Laid> | undefined {
  for (const [holder, { zones }] of board.sides.entries()) {
    for (const zone in zones) {
      const laid = zones[zone].find((each) => each.id === id);
      if (laid) return { laid, zone, holder };
    }
  }
  return undefined;
}
