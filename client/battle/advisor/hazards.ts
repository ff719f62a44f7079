import type { Battle, Unit } from '#shared/skirmish/battle';
import type { MovePlan } from '#shared/skirmish/movement/move-plan';
import { entersAtmosphere, fleesBy } from '#shared/skirmish/movement/travel';
import { pathsBlockedBy } from '#shared/skirmish/space/drift-path';
import { isIndestructible, isPieceId } from '#shared/skirmish/terrain/structures';
import { nameOf, unitOf } from '#shared/skirmish/units';
import type { ComingDrift } from './coming-drifts';

const named = (battle: Battle, id: string) => `${isPieceId(id) ? 'the ' : ''}${nameOf(battle, { id })}`;

export function crashWarning(battle: Battle, unit: Unit, into: string | undefined): string[] {
  if (!into) return [];
  const cost = isIndestructible(battle.terms, into) ? 'is destroyed' : `takes ${unitOf(battle, into).integrity} damage`;
  return [`Collision: it flies into ${named(battle, into)}, and ${cost}.`];
}

/** All that a player should know before confirming a move, short of what makes it illegal. */
export function hazardsOf(battle: Battle, unit: Unit, plan: MovePlan): string[] {
  const { to, danger, charges, collision } = plan;
  const foes = charges.map((id) => nameOf(battle, { id })).join(' and ');
  const [drifter] = pathsBlockedBy(battle, unit, plan);
  return [
    ...crashWarning(battle, unit, collision),
    foes && `This is a Charge: it will fight ${foes} at once.`,
    fleesBy(battle, unit, to) && 'It is Routed, and leaves the battle on reaching its zone.',
    danger && `It ends in Dangerous ground (${danger}), and takes 1 damage.`,
    drifter && `That is in the Drift path of ${nameOf(battle, drifter)}: it must pass a Morale Check to go there.`,
    entersAtmosphere(battle, unit, to) && 'It enters the atmosphere: it stops at the edge, and may burn up.',
  ].flatMap((warning) => warning || []);
}

/** What lies in wait on the Drift that a unit in space would make next. */
export function driftWarning(battle: Battle, drift: ComingDrift | undefined): string[] {
  if (drift?.intoAtmosphere) return ['Its next Drift would enter the atmosphere.'];
  return drift?.collision ? [`As things stand, its next Drift runs into ${named(battle, drift.collision)}.`] : [];
}
