import type { View } from '../engine/game';
import { patched } from '../engine/patch';
import { isOver, type MatchRecord, type RecordedStep } from '../engine/record';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import { matchSchema } from './match';
import { checkFile } from './read-file';

/** How one game checks the steps of its match files. */
export interface MatchReview<V extends View = View> {
  game: string;
  /** The view after a step, if it and the step's events can be shown. A refusal finishes "The step is damaged:". */
  checkStep(before: V | null, after: unknown, events: unknown[]): V | Refusal;
  seatsIn(view: V): number;
}

function viewAfter(review: MatchReview, before: View | null, { patch, events }: RecordedStep): View | Refusal {
  let after: unknown;
  try {
    after = patched(before, patch);
  } catch {
    return refuse('its patch does not fit the step before.');
  }
  return review.checkStep(before, after, events);
}

/** Checks that every step of a match file of one of these games can be shown. Its dice are another matter. */
export function checkMatchOf<Event = unknown>(reviews: MatchReview[], file: unknown): MatchRecord<Event> | Refusal {
  const parsed = checkFile(file, matchSchema);
  if (isRefusal(parsed)) return parsed;
  const { format: _format, version: _version, ...record } = parsed;
  const review = reviews.find(({ game }) => game === record.game);
  if (!review) return refuse(`The match is of the game "${record.game}", which this Sortie lacks.`);

  let view: View | null = null;
  for (const [index, step] of record.steps.entries()) {
    const next: View | Refusal = viewAfter(review, view, step);
    if (isRefusal(next)) return refuse(`Step ${index} of the match is damaged: ${next.refused}`);
    view = next;
  }
  if (!view || record.seats.length !== review.seatsIn(view))
    return refuse('The match does not have one seat for each side.');
  if (isOver(record) !== Boolean(view.result))
    return refuse('The match’s log and its table differ on whether it is over.');
  return record as MatchRecord<Event>;
}
