import type { Game, Result, Seat } from '#shared/engine/game';
import { viewOf, waitingOn, type Match, type MatchStep } from '#shared/engine/match';
import { diff, patched, type PatchStep } from '#shared/engine/patch';
import { recordStep, type Cause, type RecordedStep } from '#shared/engine/record';
import type { Database } from './database';

const HEADER = { format: 'sortie/saved-match', version: 1 };

/** A joining client gets the events of this many of the latest commands. */
const LOG_LENGTH = 500;

/** A match just after a command, with what it takes to journal that command. */
export interface Moment {
  match: Match;
  waitingOn: Seat | null;
  result: Result | null;
  step: RecordedStep;
  livePatch: PatchStep[] | null;
  statePatch: PatchStep[];
}

export const momentOf = (game: Game, before: Match | null, step: MatchStep, cause: Cause): Moment => ({
  match: step.match,
  waitingOn: waitingOn(game, step.match),
  result: viewOf(game, step.match, null).result,
  step: recordStep(game, before, step, cause),
  livePatch: game.openView ? diff(before && viewOf(game, before, null), viewOf(game, step.match, null)) : null,
  statePatch: diff(before && before.state, step.match.state),
});

const matchRow = (moment: Moment) => ({
  prompt_id: moment.match.promptId,
  saved: JSON.stringify({ ...HEADER, ...moment.match }),
  waiting_on: moment.waitingOn,
  result: moment.result && JSON.stringify(moment.result),
  updated_at: new Date().toISOString(),
});

const journal = (db: Database, tableId: string, { match, step, livePatch, statePatch }: Moment) =>
  db
    .insertInto('journal')
    .values({
      table_id: tableId,
      prompt_id: match.promptId,
      kind: step.kind,
      seat: step.seat,
      command: JSON.stringify(step.command),
      events: JSON.stringify(step.events),
      patch: JSON.stringify(step.patch),
      live_patch: livePatch && JSON.stringify(livePatch),
      state_patch: JSON.stringify(statePatch),
    })
    .execute();

export async function insertMatch(db: Database, tableId: string, opening: Moment): Promise<void> {
  await db
    .insertInto('matches')
    .values({ table_id: tableId, ...matchRow(opening) })
    .execute();
  await journal(db, tableId, opening);
}

/** What must be stored with a moment, or not at all. */
export type Writing = (transaction: Database) => Promise<void>;

/** Writes the state and its journal row together. The journal's key refuses a second writer of the same moment. */
export const commitMoment = (db: Database, tableId: string, moment: Moment, alongside?: Writing): Promise<void> =>
  db.transaction().execute(async (transaction) => {
    await alongside?.(transaction);
    await journal(transaction, tableId, moment);
    await transaction.updateTable('matches').set(matchRow(moment)).where('table_id', '=', tableId).execute();
  });

export async function loadMatch(db: Database, tableId: string): Promise<Match> {
  const row = await db.selectFrom('matches').select('saved').where('table_id', '=', tableId).executeTakeFirstOrThrow();
  const { format, version, ...match } = JSON.parse(row.saved) as Match & typeof HEADER;
  if (format !== HEADER.format || version !== HEADER.version) throw new Error(`Cannot read ${format} ${version}.`);
  return match;
}

export async function resultOf(db: Database, tableId: string): Promise<Result | null> {
  const row = await db.selectFrom('matches').select('result').where('table_id', '=', tableId).executeTakeFirst();
  return row?.result ? (JSON.parse(row.result) as Result) : null;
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

const journalUpTo = (db: Database, tableId: string, promptId: number) =>
  db.selectFrom('journal').where('table_id', '=', tableId).where('prompt_id', '<=', promptId).orderBy('prompt_id');

/** The steps of a live match have neither the players' commands nor anything else that a spectator did not see. */
export async function stepsUpTo(
  db: Database,
  tableId: string,
  promptId: number,
  isOver: boolean,
): Promise<RecordedStep[]> {
  const rows = await journalUpTo(db, tableId, promptId)
    .select(['kind', 'seat', 'command', 'events', 'patch', 'live_patch'])
    .execute();
  return rows.map(({ kind, seat, command, events, patch, live_patch }) => ({
    kind,
    seat,
    command: isOver ? JSON.parse(command) : null,
    events: JSON.parse(events),
    patch: JSON.parse(isOver ? patch : (live_patch ?? patch)),
  }));
}

export async function stateAt(db: Database, tableId: string, promptId: number): Promise<unknown> {
  const rows = await journalUpTo(db, tableId, promptId).select('state_patch').execute();
  return rows.reduce<unknown>((state, { state_patch }) => patched(state, JSON.parse(state_patch)), null);
}
