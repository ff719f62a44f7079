import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { bearing, centreOf, distance, encloses, nearestIn } from '#shared/geometry/measure';
import type { Battle } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import { altitudesFor, planPlacement } from '#shared/skirmish/placing/plan';
import { enemyGround } from '#shared/skirmish/placing/request';
import { goodPlacement } from '#shared/skirmish/placing/spots';
import type { DeployPrompt } from '#shared/skirmish/prompts';
import { perchOf } from '#shared/skirmish/movement/footing';
import { areEnemies, bodyOf, forceOf, inSpace, sheetOf, unitOf, withUnit } from '#shared/skirmish/units';
import { carriedBy } from '#shared/skirmish/weapons';
import type { Random } from '../../bot';
import { shuffled } from '../../luck';
import { bestDeployment } from '../greedy/deployment';
import { arrived } from '../greedy/imagine';
import { missionOf } from '../greedy/mission';
import { Outlook } from './outlook';
import { latticeAround } from './style';
import { WEIGHT } from './weights';

const SPOTS = 48;

/** Enemies that are still to deploy are imagined where the referee would put them. */
function withEnemyDeployed(battle: Battle, prompt: DeployPrompt): Battle {
  return battle.units
    .filter((unit) => unit.status === 'undeployed' && areEnemies(battle, unit, prompt))
    .slice(0, 6)
    .reduce((imagined, unit) => {
      const { zone } = forceOf(battle, unit.seat);
      const facing = bearing(centreOf(zone), enemyGround(battle, unit.seat));
      const spot = goodPlacement(imagined, { ...prompt, seat: unit.seat, units: [unit.id], zone, facing }, unit);
      return spot ? withUnit(imagined, arrived(unit, spot)) : imagined;
    }, battle);
}

export function keenDeployment(real: Battle, prompt: DeployPrompt, luck: Random): Command | undefined {
  const usual = bestDeployment(real, prompt, luck);
  const units = prompt.units.map((id) => unitOf(real, id)).filter((unit) => !altitudesFor(real, prompt, unit));
  const unit = bestBy(units, (each) => sheetOf(real, each).points);
  if (usual?.type === 'hold' || !unit || !WEIGHT.deploy) return usual;
  const battle = withEnemyDeployed(real, prompt);
  const { zone } = prompt;
  const spots = latticeAround(centreOf(zone), distance(zone.from, zone.to) / 2)
    .filter((at) => encloses(zone, at))
    .map((at) => nearestIn(zone, at, bodyOf(battle, unit).radius + 0.01));
  const ways = [];
  for (const at of shuffled(luck, spots)) {
    if (ways.length === SPOTS) break;
    const command = {
      type: 'deploy',
      unit: unit.id,
      at,
      facing: Math.round(bearing(at, enemyGround(battle, unit.seat))),
      ...(inSpace(battle) && { drift: null }),
    } as const;
    const plan = planPlacement(real, prompt, command);
    if (!isRefusal(plan) && !plan.danger && (sheetOf(real, unit).boost || !perchOf(real, arrived(unit, plan))))
      ways.push({ command, after: arrived(unit, plan) });
  }
  const [any] = ways;
  if (!any) return usual;
  const middle = { ...any.after, pose: { ...any.after.pose, ...centreOf(zone) } };
  const [outlook, { ground, hasPost }] = [new Outlook(battle, middle), missionOf(battle, middle)];
  const isFirst = battle.turnOrder[0] === unit.seat;
  const [hope, risk] = isFirst ? [WEIGHT.firstHope, WEIGHT.firstRisk * WEIGHT.risk] : [WEIGHT.secondHope, WEIGHT.risk];
  const held = carriedBy(battle, unit).map(({ id }) => id);
  const weighed = ways.flatMap(({ command, after }) => {
    const place = ground(after.pose) * (hasPost ? WEIGHT.post : WEIGHT.ground) - risk * outlook.risksOf(after);
    return (held.length > 0 ? held : [undefined]).map((weapon) => {
      const armed = { ...after, inHand: weapon ?? null };
      return {
        command: { ...command, ...(weapon && { weapon }) },
        worth: place + hope * outlook.hopesOf(armed) + WEIGHT.readiness * outlook.readinessOf(armed),
      };
    });
  });
  return bestBy(weighed, ({ worth }) => worth)?.command;
}
