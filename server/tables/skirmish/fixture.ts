import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import { describeIssues, TO_FIRST_FAULT } from '#shared/formats/issues';
import { titleOf } from '#shared/skirmish/narration';
import { stateBehind } from '#shared/skirmish/review/resume';
import { viewSchema } from '#shared/skirmish/review/view-schema';
import type { Terms } from '#shared/skirmish/terms';
import type { Fixture } from '../host';

export const fixtureOf = (terms: Terms): Fixture => ({
  game: 'skirmish',
  title: titleOf(terms),
  setup: JSON.stringify(terms),
  sides: terms.forces.map(({ name }) => name),
});

export function fixtureAt(position: unknown): Fixture | Refusal {
  const view = viewSchema.safeParse(position, TO_FIRST_FAULT);
  if (!view.success) return refuse(`That position cannot be played: ${describeIssues(view.error)}`);
  const state = stateBehind(view.data);
  return isRefusal(state) ? state : { ...fixtureOf(state.terms), state };
}
