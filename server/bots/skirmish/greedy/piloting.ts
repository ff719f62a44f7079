import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { planAirDrift } from '#shared/skirmish/air/drift';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import type { DriftPrompt } from '#shared/skirmish/prompts';
import { posed, unitOf } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { shots } from './arms';
import { bombRuns } from './bombing';
import { EFFORT } from './deed';
import { driftGoals } from './drifting';
import { type Mind, mindOf } from './mind';
import { hopesOf } from './outlook';

/** The unit acts straight after its Drift, so what it could attack from there counts in full. */
function worthOfStart(mind: Mind, unit: Unit): number {
  const attacks = [...shots(mind, unit), ...bombRuns(mind, unit)].map(({ gain }) => gain);
  return mind.ground(unit.pose) + hopesOf(mind.judge, unit, mind.enemies) + Math.max(0, ...attacks);
}

function bestDriftOf(battle: Battle, unit: Unit, mayStay: boolean, luck: Random): Command | undefined {
  const mind = mindOf(battle, unit, luck);
  const drifts = driftGoals(battle, unit).flatMap((to) => {
    const plan = planAirDrift(battle, unit, to);
    return isRefusal(plan) || plan.collision ? [] : [{ to, worth: worthOfStart(mind, posed(unit, plan.to)) }];
  });
  const best = bestBy(drifts, ({ worth }) => worth);
  if (!best || (mayStay && best.worth < worthOfStart(mind, unit) + EFFORT)) return undefined;
  return { type: 'drift', unit: unit.id, to: best.to };
}

/** An aircraft with no clear way waits, as the others may open one. */
export function bestDrift(battle: Battle, { units, hovering }: DriftPrompt, luck: Random): Command | undefined {
  for (const id of [...units, ...hovering]) {
    const drift = bestDriftOf(battle, unitOf(battle, id), hovering.includes(id), luck);
    if (drift) return drift;
  }
  return undefined;
}
