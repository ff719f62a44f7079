import { isRefusal } from '#shared/engine/refusal';
import { ahead, bearing, distance, GRAIN, type Point, snapPoint, within } from '#shared/geometry/measure';
import { planBombRun } from '#shared/skirmish/air/bombing';
import { driftRange, planAirDrift } from '#shared/skirmish/air/drift';
import { forecast } from '#shared/skirmish/attack/forecast';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { counted, inches } from '#shared/skirmish/figures';
import { currentMove } from '#shared/skirmish/movement/allowance';
import type { BattleView } from '#shared/skirmish/prompts';
import { withinArc } from '#shared/skirmish/sight/arc';
import { areEnemies, nameOf, unitOf } from '#shared/skirmish/units';
import { crashWarning } from './hazards';
import { offer } from './offer';
import { blankFor, illegalAt, type Sketch } from './sketch';

export function drifting(battle: Battle, unit: Unit, aim: Point): Sketch {
  const [least, most] = driftRange(battle, unit);
  const heading = withinArc(unit.pose, bearing(unit.pose, aim));
  const to = snapPoint(ahead(unit.pose, heading, Math.min(most, Math.max(least, distance(unit.pose, aim)))));
  const sketch = {
    ...blankFor(unit),
    verb: 'Drift',
    turns: true,
    command: { type: 'drift' as const, unit: unit.id, to },
  };
  const plan = planAirDrift(battle, unit, to);
  if (isRefusal(plan)) return { ...sketch, ...illegalAt(battle, unit.altitude, to, heading, plan.refused) };
  return {
    ...sketch,
    pose: plan.to,
    figures: `${inches(plan.distance)}″ (from ${inches(least)}″ to ${inches(most)}″)`,
    limit: within(distance(to, aim), GRAIN) ? null : 'A Drift keeps to the lit band.',
    collision: plan.collision,
    warnings: [...crashWarning(battle, unit, plan.collision), ...plan.reasons.map((reason) => `${reason}.`)],
  };
}

export function bombing(battle: BattleView, unit: Unit, weapon: string, wanted: number): Sketch {
  const heading = withinArc(unit.pose, wanted);
  const command = { type: 'bomb-run' as const, unit: unit.id, weapon, heading };
  const sketch = { ...blankFor(unit), verb: 'Bombing Run', turns: true, command };
  const run = planBombRun(battle, unit, command);
  if (isRefusal(run)) {
    const end = ahead(unit.pose, heading, currentMove(battle, unit));
    return { ...sketch, ...illegalAt(battle, unit.altitude, end, heading, run.refused) };
  }

  const bombed = run.attacks.map((plan) => {
    const friendly = !areEnemies(battle, unit, unitOf(battle, plan.target));
    return { target: plan.target, friendly, plan, odds: forecast(battle, plan) };
  });
  const friends = bombed.filter(({ friendly }) => friendly).map(({ target: id }) => nameOf(battle, { id }));
  return {
    ...sketch,
    pose: run.flight.to,
    figures: `${inches(run.flight.distance)}″, over ${counted(bombed.length, 'base')}`,
    reasons: run.flight.reasons,
    warnings: friends.length > 0 ? [`It bombs your own side too: ${friends.join(', ')}.`] : [],
    bombed,
    refused: offer(battle, '', command).refused,
  };
}
