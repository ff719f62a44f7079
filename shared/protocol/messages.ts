import type { GameTypes, Seat } from '../engine/game';
import type { Gesture } from './requests';

export interface SeatInfo {
  /** The side that it plays. */
  side: string;
  /** Null while the seat waits for a friend. */
  name: string | null;
  computer: boolean;
  connected: boolean;
  mine: boolean;
}

/** The table around the game, as one visitor sees it. */
export interface TableInfo {
  id: string;
  title: string;
  seats: SeatInfo[];
  spectators: string[];
  isOwner: boolean;
  askEverything: boolean;
  seedHash: string;
  rematch: string | null;
}

export interface ChatLine {
  name: string;
  /** Null for a spectator. */
  seat: Seat | null;
  text: string;
}

/** Someone else's hands. A null gesture means that they have left. */
export interface SeenGesture extends Omit<ChatLine, 'text'> {
  connection: number;
  gesture: Gesture | null;
}

/** One step of an RFC 6902 JSON Patch. */
export interface PatchStep {
  op: string;
  path: string;
  value?: unknown;
}

/** All that the server sends over a socket, by message type. */
export interface ToClient<T extends GameTypes = GameTypes> {
  snapshot: { table: TableInfo; view: T['view']; promptId: number; log: T['event'][]; chat: ChatLine[] };
  update: { promptId: number; patch: PatchStep[]; events: T['event'][] };
  table: TableInfo;
  chat: ChatLine;
  gesture: SeenGesture;
  refused: { reason: string };
  pong: Record<string, never>;
}

/** Where on our origin the sockets are. */
export const SOCKET_PATH = '/socket';
