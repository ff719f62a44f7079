import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { ahead, bearing, GRAIN, nearestIn, type Point, snapFacing, snapPoint, within } from '#shared/geometry/measure';
import { clearance, nearestOnRim } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { ambushOdds } from '#shared/skirmish/ambush/ambush';
import { ambushWaters } from '#shared/skirmish/ambush/spots';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { CommandOf } from '#shared/skirmish/commands';
import { chance } from '#shared/skirmish/figures';
import { nearestRoom } from '#shared/skirmish/movement/room';
import { holdsFor } from '#shared/skirmish/placing/placement';
import { altitudeFor, altitudesFor, driftFor, planPlacement } from '#shared/skirmish/placing/plan';
import { PURPOSES } from '#shared/skirmish/placing/purposes';
import { gapFrom } from '#shared/skirmish/placing/surround';
import type { BattleView, DeployPrompt } from '#shared/skirmish/prompts';
import { spotFor } from '#shared/skirmish/referee/placing';
import { bodyOf, inSpace, isFielded, nameOf } from '#shared/skirmish/units';
import { carriedBy } from '#shared/skirmish/weapons';
import { blankFor, type GhostRequest, illegalAt, type Sketch } from './sketch';
import { postureOf } from './supposing';

/** How far a ghost that is held back at the edge of the allowed ground looks for room. */
const LEEWAY = 4;

/** The nearest spot of the ground that a prompt allows, or none if the pointer is on that ground. */
function pulledIn(battle: Battle, { purpose, near }: DeployPrompt, unit: Unit, aim: Point): Point | undefined {
  if (near && !within(gapFrom(near, aim), near.reach)) {
    const edge = nearestOnRim(near.corners, aim);
    return ahead(edge, bearing(edge, aim), near.reach - GRAIN);
  }
  const waters = PURPOSES[purpose].ambushes ? ambushWaters(battle, unit) : null;
  const outlines = waters?.map((piece) => bodyOfPiece(piece).outline) ?? [];
  const nearest = bestBy(outlines, (outline) => -clearance(outline, aim));
  if (!nearest || clearance(nearest, aim) < 0) return undefined;
  return nearestOnRim(
    nearest.edges.map(([corner]) => corner),
    aim,
  );
}

function ambushOutlook(battle: Battle, unit: Unit): string {
  const odds = ambushOdds(battle, unit);
  if ('certain' in odds) return `It needs no roll (${odds.certain}).`;
  const [fails, strays, exact] = [odds.arrives - 1, odds.exact - odds.arrives, 7 - odds.exact].map((faces) =>
    chance(faces / 6),
  );
  const because = odds.reasons.length > 0 ? ` (${odds.reasons.join(', ')})` : '';
  return `On the spot ${exact}, moved by the enemy ${strays}, stays in reserve ${fails}${because}.`;
}

/** A unit that is being put down in answer to a prompt. */
export function arriving(battle: Battle, prompt: DeployPrompt, unit: Unit, request: GhostRequest): Sketch {
  const { radius } = bodyOf(battle, unit);
  const { aim, altitude, drift } = request;
  const held = isFielded(unit) ? undefined : carriedBy(battle, unit).find(({ id }) => id === request.weapon);
  const pointed = prompt.purpose === 'face' && aim ? snapFacing(bearing(unit.pose, aim)) : prompt.facing;
  const commandAt = (spot: Point): CommandOf<'deploy'> => ({
    type: 'deploy',
    unit: unit.id,
    at: snapPoint(nearestIn(prompt.zone, spot, radius)),
    facing: request.facing ?? pointed,
    ...(held && { weapon: held.id }),
    ...(altitude && { altitude }),
    ...(drift !== null && { drift: drift === 'stopped' ? null : drift }),
  });

  const wanted = !aim || prompt.purpose === 'face' ? unit.pose : aim;
  const pulled = pulledIn(battle, prompt, unit, wanted);
  const isLegal = (spot: Point) => !isRefusal(planPlacement(battle, prompt, commandAt(spot)));
  const command = commandAt(
    pulled ? (nearestRoom(battle, unit, pulled, Math.max(LEEWAY, radius * 2), isLegal)?.pose ?? pulled) : wanted,
  );
  const altitudes = altitudesFor(battle, prompt, unit);
  const sketch = {
    ...blankFor(unit),
    verb: PURPOSES[prompt.purpose].verb,
    turns: prompt.seat === unit.seat,
    limit: pulled ? 'It keeps to the lit ground.' : null,
    altitudes,
    choosesDrift: inSpace(battle) && !isFielded(unit),
    command,
  };

  const plan = planPlacement(battle, prompt, command);
  if (isRefusal(plan)) {
    const posture = { altitude: altitudeFor(battle, prompt, unit, command), drift: driftFor(battle, unit, command) };
    return { ...sketch, ...posture, ...illegalAt(battle, posture.altitude, command.at, command.facing, plan.refused) };
  }
  const posture = postureOf({ ...unit, ...plan });
  return {
    ...sketch,
    ...posture,
    warnings: plan.danger && prompt.purpose !== 'deploy' ? [`That is Dangerous ground (${plan.danger}).`] : [],
    outlook: prompt.purpose === 'ambush' ? [ambushOutlook(battle, { ...unit, ...posture })] : [],
  };
}

export function placingByAgreement(battle: Battle, unit: Unit, at: Point, facing: number): Sketch {
  const command = { type: 'place' as const, unit: unit.id, at: { x: at.x, z: at.z }, facing };
  const spot = spotFor(battle, unit, command);
  const placed = isRefusal(spot)
    ? illegalAt(battle, unit.altitude, at, facing, spot.refused)
    : {
        pose: spot.pose,
        altitude: spot.altitude,
        warnings: spot.objection ? [`It may be stuck there. ${spot.objection}`] : [],
      };
  return {
    ...blankFor(unit),
    verb: 'Place',
    figures: 'by agreement: drag it, or click anywhere',
    turns: true,
    command,
    ...placed,
  };
}

/** A way to keep a unit off the table in deployment. */
export interface Hold {
  label: string;
  command: CommandOf<'hold'>;
}

export function adviseHolds(battle: BattleView): Hold[] {
  const { prompt } = battle;
  if (prompt?.kind !== 'deploy') return [];
  return prompt.units
    .flatMap((id) => holdsFor(battle, prompt, id))
    .map((command) => ({
      command,
      label: command.aboard ? `Start aboard ${nameOf(battle, { id: command.aboard })}` : 'Hold in reserve',
    }));
}
