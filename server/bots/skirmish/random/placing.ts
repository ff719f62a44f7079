import { isRefusal } from '#shared/engine/refusal';
import { ahead } from '#shared/geometry/measure';
import { driftRange, planAirDrift } from '#shared/skirmish/air/drift';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import { holdsFor } from '#shared/skirmish/placing/placement';
import { altitudesFor, planPlacement } from '#shared/skirmish/placing/plan';
import type { DeployPrompt, DriftPrompt } from '#shared/skirmish/prompts';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { inSpace, unitOf } from '#shared/skirmish/units';
import { carriedBy } from '#shared/skirmish/weapons';
import type { Random } from '../../bot';
import { between, oneOf } from '../../luck';
import { anySpot } from '../spots';

const CHANCE_TO = { leaveToReferee: 0.05, pass: 0.3, hold: 0.4 };
const SPOTS_TRIED = 20;

/** Each of the things that may be chosen on arrival, or left unsaid. */
function particulars(battle: Battle, prompt: DeployPrompt, unit: Unit, luck: Random) {
  const weapons = carriedBy(battle, unit).map(({ id }) => ({ weapon: id }));
  const altitudes = altitudesFor(battle, prompt, unit)?.map((altitude) => ({ altitude })) ?? [];
  const drifts = inSpace(battle) ? [{ drift: null }, { drift: between(luck, 0, 360) }] : [];
  return { ...oneOf(luck, [{}, ...weapons]), ...oneOf(luck, [{}, ...altitudes]), ...oneOf(luck, [{}, ...drifts]) };
}

export function place(battle: Battle, prompt: DeployPrompt, luck: Random): Command {
  if (luck() < CHANCE_TO.leaveToReferee) return { type: 'auto-deploy' };
  if (prompt.mayPass && luck() < CHANCE_TO.pass) return { type: 'pass' };

  const unit = unitOf(battle, oneOf(luck, prompt.units));
  const holds = luck() < CHANCE_TO.hold ? holdsFor(battle, prompt, unit.id) : [];
  if (holds.length > 0) return oneOf(luck, holds);

  for (let tried = 0; tried < SPOTS_TRIED; tried++) {
    const [at, facing] = [anySpot(battle, prompt, unit, luck), prompt.facing + between(luck, -90, 90)];
    const command = { type: 'deploy' as const, unit: unit.id, at, facing, ...particulars(battle, prompt, unit, luck) };
    if (!isRefusal(planPlacement(battle, prompt, command))) return command;
  }
  return { type: 'auto-deploy' };
}

export function drift(battle: Battle, { units, hovering }: DriftPrompt, luck: Random): Command {
  if (luck() < (units.length === 0 ? CHANCE_TO.pass : CHANCE_TO.leaveToReferee)) return { type: 'auto-drift' };
  const unit = unitOf(battle, oneOf(luck, [...units, ...hovering]));
  const heading = unit.pose.facing + between(luck, -HALF_ARC, HALF_ARC);
  const to = ahead(unit.pose, heading, between(luck, ...driftRange(battle, unit)));
  const isLeft = luck() < CHANCE_TO.leaveToReferee || isRefusal(planAirDrift(battle, unit, to));
  return isLeft ? { type: 'auto-drift', unit: unit.id } : { type: 'drift', unit: unit.id, to };
}
