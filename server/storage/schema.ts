import type { Cause } from '#shared/engine/record';
import type { AssetKind } from '#shared/protocol/assets';
import type { GameId } from '#shared/protocol/games';

/** Columns that hold JSON are text, and secrets are held only as hashes. */
export interface Schema {
  tables: {
    id: string;
    game: GameId;
    title: string;
    owner: string;
    link_salt: string;
    watch_hash: string;
    setup: string;
    rematch: string | null;
    /** For a battle of a campaign, that campaign's table. */
    campaign: string | null;
    /** What is being agreed, until the match starts. Like `setup`, it may hold secrets. */
    lobby: string | null;
  };
  /** The one room in which a table is live. Only that room may write to it. */
  claims: { table_id: string; room: string; process: string };
  /** A whole match, at a recent moment. The journal has the rest. */
  snapshots: { table_id: string; prompt_id: number; saved: string };
  /** How every table stands, for lists. It is written at each command, so it holds nothing large. */
  progress: {
    table_id: string;
    waiting_on: number | null;
    result: string | null;
    updated_at: string;
  };
  seats: {
    table_id: string;
    seat: number;
    side: string;
    /** Beside a player, it stands in for them. */
    bot: string | null;
    /** For a stand-in that someone else asked for, when it may start, in milliseconds since 1970. */
    stand_in_from: number | null;
    player: string | null;
    name: string | null;
    invitation_hash: string | null;
    invitations_issued: number;
    asks_everything: 0 | 1;
    /** Null until its holder chooses their own. */
    stops: string | null;
    /** Those left for its holder, and not yet read. */
    notes: string;
  };
  journal: {
    table_id: string;
    /** The prompt that was open after this entry. Entry 0 is the set-up. */
    prompt_id: number;
    kind: Cause['kind'];
    seat: number | null;
    command: string;
    events: string;
    /** To the open view, for the replay of a finished match. */
    patch: string;
    /** To the spectators' view, for the replay of a live one. Null in a game with no secrets, where they are the same. */
    live_patch: string | null;
    /** To the whole state, for new games that start from this moment. It never leaves the server. */
    state_patch: string;
    /** How the match changed around its state: the dice drawn, the open request, what can be taken back. */
    upkeep: string;
  };
  chat: {
    table_id: string;
    line: number;
    /** Null for what the table announces. */
    player: string | null;
    seat: number | null;
    name: string;
    text: string;
  };
  hangar: {
    player: string;
    id: string;
    revision: number;
    /** The tab that saved this revision, and that tab's count of edits. */
    writer: string;
    serial: number;
    share_salt: string | null;
    share_hash: string | null;
    updated_at: string;
    bytes: number;
    file: string;
  };
  /** Never changed, and kept for as long as an upload or a mention holds it. */
  assets: { hash: string; kind: AssetKind; triangles: number | null; bytes: number; content: Buffer };
  uploads: {
    player: string;
    hash: string;
    name: string;
    uploaded_at: string;
    /** Null while it is on the player's list. Otherwise the upload lapses at this time, unless it is in use. */
    kept_until: string | null;
  };
  /** The assets that each table and each hangar item refers to. */
  table_mentions: { table_id: string; hash: string };
  hangar_mentions: { player: string; id: string; hash: string };
}
