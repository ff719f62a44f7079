import type { Game, Result, Seat } from '#shared/engine/game';
import { viewOf, waitingOn, type Match, type MatchStep } from '#shared/engine/match';
import { NO_PAST, pastAfter, pastChange, type PastChange } from '#shared/engine/past';
import { diff, patched, type PatchStep } from '#shared/engine/patch';
import { recordStep, type Cause, type RecordedStep } from '#shared/engine/record';
import type { Database } from './database';
import { noteTableMentions } from './mentions';
import { prepared } from './prepared';
import type { Schema } from './schema';
import { setProgress } from './tables';

const HEADER = { format: 'sortie/saved-match', version: 1 };

/** A command stores only what it changed. The whole match is stored this often, so that it is quick to load. */
export const SNAPSHOT_EVERY = 200;

/** A joining client gets the events of this many of the latest commands. */
const LOG_LENGTH = 500;

type Upkeep = Omit<Match, 'state' | 'seed' | 'past'> & { past: PastChange };

/** A match just after a command, with what it takes to journal that command. */
export interface Moment {
  match: Match;
  waitingOn: Seat | null;
  result: Result | null;
  step: RecordedStep;
  livePatch: PatchStep[] | null;
  statePatch: PatchStep[];
  upkeep: Upkeep;
}

export function momentOf(game: Game, before: Match | null, step: MatchStep, cause: Cause): Moment {
  const { state, seed: _, past, ...counters } = step.match;
  const spectators = viewOf(game, step.match, null);
  return {
    match: step.match,
    waitingOn: waitingOn(game, step.match),
    result: spectators.result,
    step: recordStep(game, before, step, cause),
    livePatch: game.openView ? diff(before && viewOf(game, before, null), spectators) : null,
    statePatch: diff(before && before.state, state),
    upkeep: { ...counters, past: pastChange(before?.past ?? NO_PAST, past) },
  };
}

async function snapshot(db: Database, tableId: string, match: Match): Promise<void> {
  const row = { prompt_id: match.promptId, saved: JSON.stringify({ ...HEADER, ...match }) };
  await db
    .insertInto('snapshots')
    .values({ table_id: tableId, ...row })
    .onConflict((older) => older.column('table_id').doUpdateSet(row))
    .execute();
}

const journal = prepared((db, row: Schema['journal']) => db.insertInto('journal').values(row));

/** To be called within a transaction. The journal's key refuses a second writer of the same moment. */
export async function storeMoment(trx: Database, tableId: string, moment: Moment): Promise<void> {
  const { match, step, livePatch, statePatch, upkeep } = moment;
  await journal(trx, {
    table_id: tableId,
    prompt_id: match.promptId,
    kind: step.kind,
    seat: step.seat,
    command: JSON.stringify(step.command),
    events: JSON.stringify(step.events),
    patch: JSON.stringify(step.patch),
    live_patch: livePatch && JSON.stringify(livePatch),
    state_patch: JSON.stringify(statePatch),
    upkeep: JSON.stringify(upkeep),
  });
  await setProgress(trx, tableId, moment.waitingOn, moment.result);
  if (step.kind === 'set-up' || match.promptId % SNAPSHOT_EVERY === 0) await snapshot(trx, tableId, match);
}

export async function insertMatch(trx: Database, tableId: string, opening: Moment): Promise<void> {
  await storeMoment(trx, tableId, opening);
  // A position from a file may show models that its table's set-up does not name.
  await noteTableMentions(trx, tableId, JSON.stringify(opening.match.state));
}

/** It runs no rules: the snapshot is brought up to date by the patches that were stored. */
export async function loadMatch(db: Database, tableId: string): Promise<Match> {
  const row = await db
    .selectFrom('snapshots')
    .select('saved')
    .where('table_id', '=', tableId)
    .executeTakeFirstOrThrow();
  const { format, version, ...saved } = JSON.parse(row.saved) as Match & typeof HEADER;
  if (format !== HEADER.format || version !== HEADER.version) throw new Error(`Cannot read ${format} ${version}.`);
  const since = await db
    .selectFrom('journal')
    .select(['state_patch', 'upkeep'])
    .where('table_id', '=', tableId)
    .where('prompt_id', '>', saved.promptId)
    .orderBy('prompt_id')
    .execute();
  return since.reduce((match: Match, entry) => {
    const { past, ...counters } = JSON.parse(entry.upkeep) as Upkeep;
    const state = patched(match.state, JSON.parse(entry.state_patch));
    return { ...match, ...counters, state, past: pastAfter(match.past, past) };
  }, saved);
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
