import type { Proposal } from '#shared/engine/match';
import { ahead } from '#shared/geometry/measure';
import type { Battle } from '#shared/skirmish/battle';
import type { Change } from '#shared/skirmish/referee/changes';
import { bodyOf, isFielded, nameOf, unitOf } from '#shared/skirmish/units';
import { spotAt } from '../input/picking';
import { INK } from '../palette';
import { arc, type Drawing, together } from './drawing';

/** Where a unit would be put down, for those who are asked to agree. */
export function proposedDrawing(battle: Battle, proposal: Proposal | null): Drawing {
  const changes = proposal?.petition.type === 'amend' ? (proposal.petition.amendment as Change[]) : [];
  const colour = INK.accent;
  return together(
    changes.map((change) => {
      if (change.type !== 'place') return false;
      const [unit, at] = [unitOf(battle, change.unit), spotAt(change.at)];
      const { radius } = bodyOf(battle, unit);
      const nose = { ...at, ...ahead(at, change.facing, radius * 1.4) };
      const way = isFielded(unit) ? [{ points: [unit.pose, at], colour, dashed: true }] : [];
      return {
        strokes: [{ points: arc(at, radius), colour }, { points: [at, nose], colour }, ...way],
        tags: [{ at, text: `${nameOf(battle, unit)} here?`, colour }],
      };
    }),
  );
}
