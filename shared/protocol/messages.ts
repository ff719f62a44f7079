import type { GameTypes, Seat } from '../engine/game';
import type { Proposal } from '../engine/match';
import type { PatchStep } from '../engine/patch';
import type { MapPiece } from '../formats/map';
import type { GameId } from './games';
import type { Level } from './levels';
import type { AnyLobby, TerrainNews } from './lobby';
import type { Gesture } from './requests';

export interface SeatInfo {
  /** The side that it plays. */
  side: string;
  /** Null while the seat waits for a friend. */
  name: string | null;
  computer: boolean;
  /** The seat is a person's, and the computer is playing it for them. */
  standIn: boolean;
  /** Someone else has asked it to. */
  handedOver: boolean;
  /** When it will start, in milliseconds since 1970, while they still have time to come back. */
  standInDue: number | null;
  /** While the computer plays the seat, in a game that has levels. */
  level: Level | null;
  connected: boolean;
  mine: boolean;
}

/** What is said of a seat away from its table. */
export type SeatHolder = Pick<SeatInfo, 'side' | 'name' | 'computer' | 'mine'>;

export interface Note {
  name: string;
  text: string;
}

/** The table around the game, as one visitor sees it. */
export interface TableInfo {
  id: string;
  game: GameId;
  title: string;
  seats: SeatInfo[];
  spectators: string[];
  isOwner: boolean;
  askEverything: boolean;
  /** The moments at which this visitor wants the chance to act: the game's usual ones, until they choose. */
  stops: string[];
  seedHash: string;
  /** Null until the match is over. */
  seed: string | null;
  /** The secret of the replay's link. */
  replay: string;
  /** Left for this visitor, and not yet read. */
  notes: Note[];
  rematch: string | null;
  /** For a battle of a campaign, that campaign's table. */
  campaign: string | null;
}

export interface ChatLine {
  /** Empty for what the table itself announces. */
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

/** Where the match stands, beside what the game itself shows. */
export interface MatchStatus {
  promptId: number;
  proposal: Proposal | null;
  /** What this visitor needs to take back their latest decision. Null if there is none. */
  takeBackNeeds: 'nothing' | 'consent' | null;
  /** Whether this visitor can ask for what another did by hand to be taken back. */
  mayDispute: boolean;
}

/** What the computer would do in a player's place. */
export interface Hint<Command = unknown> {
  /** The first step of the advice. */
  command: Command;
  advice: string;
  reasons: string[];
}

/** All that the server sends over a socket, by message type. */
export interface ToClient<T extends GameTypes = GameTypes> {
  /** Sent after each change but an edit of the terrain, until the first snapshot. Only the first has the terrain. */
  lobby: { lobby: AnyLobby; chat: ChatLine[]; terrain?: MapPiece[] };
  'terrain-edit': TerrainNews;
  snapshot: MatchStatus & { table: TableInfo; view: T['view']; log: T['event'][]; chat: ChatLine[] };
  /** `yours` is true for the one connection whose message caused it. */
  update: MatchStatus & { patch: PatchStep[]; events: T['event'][]; yours: boolean };
  table: TableInfo;
  chat: ChatLine;
  gesture: SeenGesture;
  /** For the prompt that is open, and only to the connection that asked. */
  hint: Hint<T['command']>;
  refused: { reason: string };
  pong: Record<string, never>;
}

/** Where on our origin the sockets are. */
export const SOCKET_PATH = '/socket';
