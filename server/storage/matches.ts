import type { Seat, View } from '#shared/engine/game';
import type { Match } from '#shared/engine/match';
import type { PatchStep } from '#shared/protocol/messages';
import type { Database } from './database';

const HEADER = { format: 'sortie/saved-match', version: 1 };

/** A joining client gets the events of this many of the latest commands. */
const LOG_LENGTH = 500;

/** A match just after a command, with what it takes to journal that command. */
export interface Moment {
  match: Match;
  view: View;
  seat: Seat | null;
  command: unknown;
  events: unknown[];
  /** From the spectators' view before to theirs after. */
  patch: PatchStep[];
}

const matchRow = ({ match, view }: Moment) => ({
  prompt_id: match.promptId,
  saved: JSON.stringify({ ...HEADER, ...match }),
  waiting_on: view.prompt?.seat ?? null,
  result: view.result && JSON.stringify(view.result),
  updated_at: new Date().toISOString(),
});

const journal = (db: Database, tableId: string, { match, seat, command, events, patch }: Moment) =>
  db
    .insertInto('journal')
    .values({
      table_id: tableId,
      prompt_id: match.promptId,
      seat,
      command: seat === null ? null : JSON.stringify(command),
      events: JSON.stringify(events),
      patch: JSON.stringify(patch),
    })
    .execute();

export async function insertMatch(db: Database, tableId: string, opening: Moment): Promise<void> {
  await db
    .insertInto('matches')
    .values({ table_id: tableId, ...matchRow(opening) })
    .execute();
  await journal(db, tableId, opening);
}

/** Writes the state and its journal row together. The journal's key refuses a second writer of the same moment. */
export const commitMoment = (db: Database, tableId: string, moment: Moment): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    await journal(transaction, tableId, moment);
    await transaction.updateTable('matches').set(matchRow(moment)).where('table_id', '=', tableId).execute();
  });

export async function loadMatch(db: Database, tableId: string): Promise<Match> {
  const row = await db.selectFrom('matches').select('saved').where('table_id', '=', tableId).executeTakeFirstOrThrow();
  const { format, version, ...match } = JSON.parse(row.saved) as Match & typeof HEADER;
  if (format !== HEADER.format || version !== HEADER.version) throw new Error(`Cannot read ${format} ${version}.`);
  return match;
}

export async function isFinished(db: Database, tableId: string): Promise<boolean> {
  const row = await db.selectFrom('matches').select('result').where('table_id', '=', tableId).executeTakeFirst();
  return Boolean(row?.result);
}

export async function latestEvents(db: Database, tableId: string): Promise<unknown[]> {
  const rows = await db
    .selectFrom('journal')
    .select('events')
    .where('table_id', '=', tableId)
    .orderBy('prompt_id', 'desc')
    .limit(LOG_LENGTH)
    .execute();
  return rows.toReversed().flatMap(({ events }) => JSON.parse(events) as unknown[]);
}
