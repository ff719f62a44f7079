import * as z from 'zod';
import { type Refusal, refuse } from '../../engine/refusal';
import { describeIssues } from '../../formats/issues';
import type { MatchReview } from '../../formats/read-match';
import type { BattleEvent } from '../events';
import type { BattleView } from '../prompts';
import type { UnitId } from '../terms';
import { findPiece } from '../terrain/structures';
import { findUnit } from '../units';
import { eventSchema } from './event-schema';
import { fieldsItsForces } from './roll-call';
import { changingSchema, viewSchema } from './view-schema';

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

function checkStep(before: BattleView | null, after: unknown, events: unknown[]): BattleView | Refusal {
  const view = after as BattleView;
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

export const battleReview: MatchReview<BattleView> = {
  game: 'skirmish',
  checkStep,
  seatsIn: ({ sides }) => sides.length,
};
