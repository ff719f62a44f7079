import type { Copy, CopyId } from '#shared/cards/copy';
import type { Seat } from '#shared/engine/game';
import type { Watch } from '../faces/paint';
import type { Framing } from './framing';

/** Lengths on the table are in card widths, from its middle, with z towards the player. */
export const CARD = { height: 7 / 5, thickness: 0.009 };

/** A point of the table, or if `held`, of the screen: then x and z are pixels from its top left corner. */
export interface Spot {
  x: number;
  z: number;
  y?: number;
  held?: true;
}

export interface Pose extends Spot {
  /** The card's width. */
  size: number;
  /** Clockwise, in radians. */
  turn: number;
}

export interface Area {
  left: number;
  top: number;
  width: number;
  depth: number;
}

/** Faces with the same key share one texture. */
export interface Face {
  key: string;
  paint(pixelsWide: number, watch: Watch): Promise<HTMLCanvasElement>;
}

export interface Placed {
  id: CopyId;
  seat: Seat;
  zone: string;
  pose: Pose;
  face: Face | null;
  /** It shows its back, though its face may be known. */
  faceDown: boolean;
  /** The id that it had a moment ago. */
  was?: CopyId | undefined;
  /** It is in a pile, under the next card of the list. */
  buried?: boolean;
  /** It slides under its neighbours, where other cards fly over them. */
  tucked?: boolean;
  dim?: boolean;
  /** It goes this far and back while the cue lasts. */
  nudge?: { x: number; z: number; turn: number };
}

export interface Pile {
  key: string;
  pose: Pose;
  count: number;
}

interface Token {
  key: string;
  spot: Spot;
}

/** A card's point is in shares of its width and height, from its middle and as it lies on the screen. `line` counts tags down from there. */
export type Anchor = Spot | { card: CopyId; right?: number; down?: number; line?: number };

export interface Tag {
  key: string;
  at: Anchor;
  text: string;
  tone: 'count' | 'raised' | 'lowered' | 'order' | 'link' | 'coin' | 'guide';
  /** For one of many in a row. */
  small?: boolean;
}

export interface Arrow {
  from: Anchor;
  to: Anchor | 'pointer';
  kind: 'attack' | 'block' | 'target' | 'aim';
}

/** All that is on a card table at one moment. Later cards lie over earlier ones. */
export interface Spread {
  cards: Placed[];
  piles: Pile[];
  tokens: Token[];
  tags: Tag[];
  arrows: Arrow[];
}

export interface MatZone extends Area {
  seat: Seat;
  zone: string;
  name: string;
  /** A press anywhere in it lists its cards. */
  opens?: boolean;
  /** Printed places for a token. */
  steps?: (Spot & { label: string })[];
}

/** What is printed on the table. */
export interface Playmats {
  width: number;
  depth: number;
  mats: (Area & { seat: Seat })[];
  zones: MatZone[];
}

/** What a game needs to know to lay out its cards. */
export interface Setting {
  near: Seat;
  framing: Framing;
  playmats: Playmats;
  faceOf(copy: Copy): Face | null;
}
