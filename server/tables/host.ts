import type { Result } from '#shared/engine/game';
import type { Refusal } from '#shared/engine/refusal';
import type { MapPiece } from '#shared/formats/map';
import type { AnyLobby, Placing } from '#shared/protocol/lobby';
import type { AnyNewTable, TerrainEdit, ToServer } from '#shared/protocol/requests';
import type { Menu, SoFar } from '#shared/protocol/responses';
import type { Database } from '../storage/database';
import type { Lobby } from '../storage/lobbies';
import type { StoredTable } from '../storage/tables';
import type { Visitor } from './seating';

/** What is to be played at a table. Everyone is told its title and sides, but its setup may be secret. */
export interface Fixture extends Pick<StoredTable, 'game' | 'title' | 'setup'> {
  sides: string[];
  /** Where to start from, if not from the set-up. */
  state?: unknown;
  /** The bot that the computer's seats get, whatever the level. */
  bot?: string;
  /** What the players must agree to first, if the table is to wait for that. */
  lobby?: Lobby;
}

/** A lobby after a change, and what would now be played. */
export interface Revision<L extends Lobby = Lobby> {
  lobby: L;
  fixture: Fixture;
}

/** Someone who wants a lobby changed. */
interface Changer<L extends Lobby = Lobby> {
  db: Database;
  table: StoredTable;
  lobby: L;
  player: string;
  name: string;
}

export type LobbyChange = 'pick-army' | 'pick-deck' | 'pick-teams' | 'allow';

export interface LobbyRules<L extends Lobby = Lobby> {
  /** The socket messages that change this game's lobby. */
  changes: { [Type in LobbyChange]?: (changer: Changer<L>, message: ToServer[Type]) => Promise<Revision<L> | Refusal> };
  /** For a game that has some. It is large, so it travels apart from the view. */
  terrain?: {
    of(lobby: L): MapPiece[];
    edit(changer: Changer<L>, edit: TerrainEdit): (Revision<L> & { placings: Placing[] }) | Refusal;
  };
  /** Gives each player's view. */
  views(table: StoredTable, lobby: L, guests: Visitor[]): (player: string) => AnyLobby;
  /** For someone who holds an invitation. */
  soFar(table: StoredTable, lobby: L): SoFar;
  /** Why nobody can be ready yet. */
  whyNotYet?(lobby: L): Refusal | undefined;
  /** Takes out whatever must not pass to a seat's new holder, if there is any. */
  reseated?(table: StoredTable, lobby: L): Revision<L> | undefined;
}

/** How one game is brought to a table. Its rules and bots are in games.ts. */
export interface Host<Request = AnyNewTable, L extends Lobby = Lobby> {
  /** Its part of the menu. */
  menu(): Partial<Menu>;
  fixtureFor(db: Database, player: string, request: Request): Promise<Fixture | Refusal>;
  /** From a view in a match file, which anyone may have edited. */
  fixtureAt(view: unknown): Fixture | Refusal;
  lobby: LobbyRules<L>;
  /** For a game in which the last result bears on the next. */
  rematchSetup?(setup: string, result: Result): string;
  /** For a game in which a player chooses when to be asked. */
  stops?: { all: readonly string[]; usual: readonly string[]; computer: readonly string[] };
}
