import { sql, type ColumnDefinitionBuilder as Column, type CreateTableBuilder, type Kysely } from 'kysely';
import { isPostgres } from '../dialect';

const required = (column: Column) => column.notNull();
const partOf = (parent: string) => (column: Column) => column.notNull().references(parent).onDelete('cascade');

/** Checked only at the commit, so that a backup can be restored in any order of rows. */
const otherTable = (onDelete: 'cascade' | 'set null') => (column: Column) =>
  column
    .references('tables.id')
    .onDelete(onDelete)
    .modifyEnd(sql`deferrable initially deferred`);

export async function createTables(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const childOfTable = (name: string, ...key: string[]) =>
    (schema.createTable(name) as CreateTableBuilder<string, string>)
      .addColumn('table_id', 'text', partOf('tables.id'))
      .addPrimaryKeyConstraint(`${name}_key`, ['table_id', ...key]);

  const tables = [
    schema
      .createTable('tables')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('game', 'text', required)
      .addColumn('title', 'text', required)
      .addColumn('owner', 'text', required)
      .addColumn('link_salt', 'text', required)
      .addColumn('watch_hash', 'text', required)
      .addColumn('rematch', 'text', otherTable('set null'))
      .addColumn('campaign', 'text', otherTable('cascade'))
      .addColumn('lobby', 'text')
      .addColumn('setup', 'text', required),
    childOfTable('claims').addColumn('room', 'text', required).addColumn('process', 'text', required),
    childOfTable('snapshots').addColumn('prompt_id', 'integer', required).addColumn('saved', 'text', required),
    childOfTable('progress')
      .addColumn('waiting_on', 'integer')
      .addColumn('result', 'text')
      .addColumn('updated_at', 'text', required),
    childOfTable('seats', 'seat')
      .addColumn('seat', 'integer', required)
      .addColumn('side', 'text', required)
      .addColumn('bot', 'text')
      .addColumn('stand_in_from', 'bigint')
      .addColumn('player', 'text')
      .addColumn('name', 'text')
      .addColumn('invitation_hash', 'text')
      .addColumn('invitations_issued', 'integer', required)
      .addColumn('asks_everything', 'integer', required)
      .addColumn('stops', 'text')
      .addColumn('notes', 'text', required),
    childOfTable('journal', 'prompt_id')
      .addColumn('prompt_id', 'integer', required)
      .addColumn('seat', 'integer')
      .addColumn('kind', 'text', required)
      .addColumn('command', 'text', required)
      .addColumn('events', 'text', required)
      .addColumn('patch', 'text', required)
      .addColumn('live_patch', 'text')
      .addColumn('state_patch', 'text', required)
      .addColumn('upkeep', 'text', required),
    childOfTable('chat', 'line')
      .addColumn('line', 'integer', required)
      .addColumn('player', 'text')
      .addColumn('seat', 'integer')
      .addColumn('name', 'text', required)
      .addColumn('text', 'text', required),
    schema
      .createTable('hangar')
      .addColumn('player', 'text', required)
      .addColumn('id', 'text', required)
      .addColumn('revision', 'bigint', required)
      .addColumn('writer', 'text', required)
      .addColumn('serial', 'bigint', required)
      .addColumn('share_salt', 'text')
      .addColumn('share_hash', 'text', (column) => column.unique())
      .addColumn('updated_at', 'text', required)
      .addColumn('bytes', 'integer', required)
      .addColumn('file', 'text', required)
      .addPrimaryKeyConstraint('hangar_key', ['player', 'id']),
    schema
      .createTable('assets')
      .addColumn('hash', 'text', (column) => column.primaryKey())
      .addColumn('kind', 'text', required)
      .addColumn('triangles', 'integer')
      .addColumn('bytes', 'integer', required)
      .addColumn('content', isPostgres(db) ? 'bytea' : 'blob', required),
    schema
      .createTable('uploads')
      .addColumn('player', 'text', required)
      .addColumn('hash', 'text', (column) => column.notNull().references('assets.hash'))
      .addColumn('name', 'text', required)
      .addColumn('uploaded_at', 'text', required)
      .addColumn('kept_until', 'text')
      .addPrimaryKeyConstraint('uploads_key', ['player', 'hash']),
    childOfTable('table_mentions', 'hash').addColumn('hash', 'text', required),
    schema
      .createTable('hangar_mentions')
      .addColumn('player', 'text', required)
      .addColumn('id', 'text', required)
      .addColumn('hash', 'text', required)
      .addPrimaryKeyConstraint('hangar_mentions_key', ['player', 'id', 'hash'])
      .addForeignKeyConstraint('hangar_mentions_item', ['player', 'id'], 'hangar', ['player', 'id'], (key) =>
        key.onDelete('cascade'),
      ),
  ];
  for (const table of tables) await table.execute();

  const lookedUpBy = {
    tables: ['owner', 'campaign', 'rematch'],
    seats: ['player'],
    chat: ['player'],
    uploads: ['hash'],
    table_mentions: ['hash'],
    hangar_mentions: ['hash'],
  };
  for (const [table, columns] of Object.entries(lookedUpBy)) {
    for (const column of columns) await schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
  }
}
