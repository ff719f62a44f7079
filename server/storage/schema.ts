import type { Generated, Kysely, Migration } from 'kysely';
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
  matches: {
    table_id: string;
    prompt_id: number;
    saved: string;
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
  };
  chat: { id: Generated<number>; table_id: string; seat: number | null; name: string; text: string };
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
  /** Never changed or deleted, because anything may refer to one by its hash. */
  assets: { hash: string; kind: AssetKind; triangles: number | null; bytes: number; content: Buffer };
  /** Each player's list of assets. */
  uploads: { player: string; hash: string; name: string; uploaded_at: string };
}

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  const childOfTable = (name: string) =>
    schema
      .createTable(name)
      .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id').onDelete('cascade'));

  await schema
    .createTable('tables')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('title', 'text', (column) => column.notNull())
    .addColumn('owner', 'text', (column) => column.notNull())
    .addColumn('link_salt', 'text', (column) => column.notNull())
    .addColumn('watch_hash', 'text', (column) => column.notNull())
    .addColumn('setup', 'text', (column) => column.notNull())
    .addColumn('rematch', 'text')
    .addColumn('campaign', 'text', (column) => column.references('tables.id').onDelete('cascade'))
    .addColumn('lobby', 'text')
    .execute();
  await childOfTable('matches')
    .addColumn('prompt_id', 'integer', (column) => column.notNull())
    .addColumn('waiting_on', 'integer')
    .addColumn('result', 'text')
    .addColumn('updated_at', 'text', (column) => column.notNull())
    .addColumn('saved', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('matches_key', ['table_id'])
    .execute();
  await childOfTable('seats')
    .addColumn('seat', 'integer', (column) => column.notNull())
    .addColumn('side', 'text', (column) => column.notNull())
    .addColumn('bot', 'text')
    .addColumn('stand_in_from', 'integer')
    .addColumn('player', 'text')
    .addColumn('name', 'text')
    .addColumn('invitation_hash', 'text')
    .addColumn('invitations_issued', 'integer', (column) => column.notNull())
    .addColumn('asks_everything', 'integer', (column) => column.notNull())
    .addColumn('stops', 'text')
    .addColumn('notes', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('seats_key', ['table_id', 'seat'])
    .execute();
  await childOfTable('journal')
    .addColumn('prompt_id', 'integer', (column) => column.notNull())
    .addColumn('seat', 'integer')
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('command', 'text', (column) => column.notNull())
    .addColumn('events', 'text', (column) => column.notNull())
    .addColumn('patch', 'text', (column) => column.notNull())
    .addColumn('live_patch', 'text')
    .addColumn('state_patch', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('journal_key', ['table_id', 'prompt_id'])
    .execute();
  await childOfTable('chat')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('seat', 'integer')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('text', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('hangar')
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('writer', 'text', (column) => column.notNull())
    .addColumn('serial', 'integer', (column) => column.notNull())
    .addColumn('share_salt', 'text')
    .addColumn('share_hash', 'text', (column) => column.unique())
    .addColumn('updated_at', 'text', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('file', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('hangar_key', ['player', 'id'])
    .execute();
  await schema
    .createTable('assets')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('triangles', 'integer')
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('content', 'blob', (column) => column.notNull())
    .execute();
  await schema
    .createTable('uploads')
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('hash', 'text', (column) => column.notNull().references('assets.hash'))
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('uploaded_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('uploads_key', ['player', 'hash'])
    .execute();

  await schema.createIndex('tables_by_owner').on('tables').column('owner').execute();
  await schema.createIndex('tables_by_campaign').on('tables').column('campaign').execute();
  await schema.createIndex('seats_by_player').on('seats').column('player').execute();
  await schema.createIndex('chat_by_table').on('chat').columns(['table_id', 'id']).execute();
}

/** Numbered, and never changed or removed once released. */
export const migrations: Record<string, Migration> = {
  '001': { up: createTables },
};
