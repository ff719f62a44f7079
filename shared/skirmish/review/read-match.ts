import * as z from 'zod';
import { patched } from '../../engine/patch';
import { isOver, type MatchRecord, type RecordedStep } from '../../engine/record';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { describeIssues } from '../../formats/issues';
import { matchSchema } from '../../formats/match';
import { checkFile } from '../../formats/read-file';
import type { BattleEvent } from '../events';
import type { BattleView } from '../prompts';
import type { UnitId } from '../terms';
import { findPiece } from '../terrain/structures';
import { findUnit } from '../units';
import { eventSchema } from './event-schema';
import { changingSchema, fieldsItsForces, viewSchema } from './view-schema';

const eventsSchema = z.object({ events: z.array(eventSchema) });

function unitsNamedIn(event: BattleEvent): UnitId[] {
  if (event.type === 'attack') return [event.plan.attacker, event.plan.target];
  return [
    'unit' in event && event.unit,
    'by' in event && event.by,
    'piece' in event && event.piece,
    'carrier' in event && event.carrier,
  ].filter((id) => typeof id === 'string');
}

function viewAfter(before: BattleView | null, { patch, events }: RecordedStep): BattleView | Refusal {
  let view: BattleView;
  try {
    view = patched(before, patch);
  } catch {
    return refuse('its patch does not fit the step before.');
  }
  const { error } = (before ? changingSchema : viewSchema).safeParse(view);
  const fault = error ?? eventsSchema.safeParse({ events }).error;
  if (fault) return refuse(describeIssues(fault));
  if (before && (view.terms !== before.terms || !fieldsItsForces(view)))
    return refuse('it changes the terms or the forces.');
  const stranger = (events as BattleEvent[])
    .flatMap(unitsNamedIn)
    .find((id) => !findUnit(view, id) && !findPiece(view.terms, id));
  const isUnseated = (event: BattleEvent) => 'seat' in event && (event.seat ?? 0) >= view.sides.length;
  if ((events as BattleEvent[]).some(isUnseated)) return refuse('it names a seat that the table does not have.');
  return stranger ? refuse(`it names a unit, ${stranger}, that is not in the battle.`) : view;
}

/** Checks that every step of a match file can be shown. Its dice are another matter. */
export function checkMatch(file: unknown): MatchRecord<BattleEvent> | Refusal {
  const parsed = checkFile(file, matchSchema);
  if (isRefusal(parsed)) return parsed;
  const { format: _format, version: _version, ...record } = parsed;
  if (record.game !== 'skirmish') return refuse(`The match is of the game "${record.game}", which this Sortie lacks.`);

  let view: BattleView | null = null;
  for (const [index, step] of record.steps.entries()) {
    const next: BattleView | Refusal = viewAfter(view, step);
    if (isRefusal(next)) return refuse(`Step ${index} of the match is damaged: ${next.refused}`);
    view = next;
  }
  if (record.seats.length !== view?.sides.length) return refuse('The match does not have one seat for each side.');
  if (isOver(record) !== Boolean(view.result))
    return refuse('The match’s log and its table differ on whether it is over.');
  return record as MatchRecord<BattleEvent>;
}
