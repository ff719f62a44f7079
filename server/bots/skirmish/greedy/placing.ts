import { bestBy, range, sum } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { ahead, bearing, type Point } from '#shared/geometry/measure';
import { ambushOdds } from '#shared/skirmish/ambush/ambush';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Command, CommandOf } from '#shared/skirmish/commands';
import { foesInRange, meleeReach } from '#shared/skirmish/melee/range';
import { type Placement, planPlacement } from '#shared/skirmish/placing/plan';
import { enemyGround } from '#shared/skirmish/placing/request';
import type { DeployPrompt } from '#shared/skirmish/prompts';
import { areEnemies, enemiesOf, isAirborne, sheetOf, touchingDistance, unitOf } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { between, oneOf } from '../../luck';
import { anySpot } from '../spots';
import { worthOfFight } from './duel';
import { arrived } from './imagine';
import { Judge } from './judge';
import { isSpent, missionOf } from './mission';
import { bestOrder } from './orders';
import { fearsOf, nearestEnemies, promiseAmong } from './outlook';
import { promiseAgainst } from './promise';
import { worthOfDamage } from './worth';

/** Trying a spot is cheap, and weighing one is dear. */
const SPOTS = { tried: 160, weighed: 20 };
const ENEMIES_MINDED = 3;

interface Spot {
  at: Point;
  plan: Placement;
}

/** Somewhere that one of the unit's weapons would reach an enemy from, more often behind it than not. */
function spotNearEnemy(battle: Battle, unit: Unit, enemy: Unit, luck: Random): Point {
  const guns = sheetOf(battle, unit).weapons.flatMap((weapon) => (weapon.kind === 'ranged' ? [weapon.range] : []));
  const [least, most] = oneOf(luck, [...guns, [0, meleeReach(battle, unit, enemy)] as const]);
  const heading = enemy.pose.facing + 180 + between(luck, -90, 90) + between(luck, -90, 90);
  return ahead(
    enemy.pose,
    heading,
    touchingDistance(battle, unit, enemy) + between(luck, least, (least + most) / 2 + 2),
  );
}

function legalSpots(battle: Battle, prompt: DeployPrompt, unit: Unit, luck: Random): Spot[] {
  const enemies = enemiesOf(battle, unit);
  const spots: Spot[] = [];
  for (const tried of range(prompt.near?.reach === 0 ? 1 : SPOTS.tried)) {
    const isAimed = tried % 3 > 0 && enemies.length > 0 && prompt.seat === unit.seat;
    const at = isAimed ? spotNearEnemy(battle, unit, oneOf(luck, enemies), luck) : anySpot(battle, prompt, unit, luck);
    const plan = planPlacement(battle, prompt, { unit: unit.id, at, facing: prompt.facing, drift: null });
    if (!isRefusal(plan) && spots.push({ at, plan }) === SPOTS.weighed) break;
  }
  return spots;
}

/** How a spot looks to the unit's own side, once it has turned to its best target. */
function appraise(judge: Judge, placed: Unit, danger: string | null): { facing: number; worth: number } {
  const { battle } = judge;
  const enemies = nearestEnemies(battle, placed, ENEMIES_MINDED);
  const target = bestBy(enemies, (enemy) => promiseAgainst(judge, placed, enemy));
  const facing = bearing(placed.pose, target?.pose ?? enemyGround(battle, placed.seat));
  const unit = { ...placed, pose: { ...placed.pose, facing } };
  const fights = isAirborne(unit) ? [] : foesInRange(battle, unit).map((foe) => worthOfFight(battle, unit, foe, null));
  const harm = fearsOf(judge, unit, enemies) + (danger ? worthOfDamage(battle, unit, 1) : 0);
  return { facing, worth: promiseAmong(judge, unit, enemies) + sum(fights) - harm };
}

/** The best spot for a friend, and the worst for an enemy. */
function placeUnit(battle: Battle, prompt: DeployPrompt, unit: Unit, luck: Random): CommandOf<'deploy'> | undefined {
  const spots = legalSpots(battle, prompt, unit, luck);
  if (!spots[0]) return undefined;
  const [judge, { ground }] = [new Judge(battle), missionOf(battle, arrived(unit, spots[0].plan))];
  const favour = areEnemies(battle, prompt, unit) ? -1 : 1;
  const appraised = spots.map(({ at, plan }) => ({ at, ...appraise(judge, arrived(unit, plan), plan.danger) }));
  const best = bestBy(appraised, ({ at, worth }) => favour * (worth + ground(at)));
  return best && { type: 'deploy', unit: unit.id, at: best.at, facing: best.facing, drift: null };
}

/** An Ambush is sprung in the unit's own turn, when it can act at once, unless an Order is to spare it the roll. */
function readyToAmbush(battle: Battle, { seat }: DeployPrompt, units: Unit[]): Unit[] {
  if (seat !== battle.seat) return [];
  const ordered = bestOrder(battle)?.unit;
  return units.filter((unit) => unit.id !== ordered || 'certain' in ambushOdds(battle, unit));
}

/** Answers every question of where a unit is put down, but for deployment. */
export function bestPlacement(battle: Battle, prompt: DeployPrompt, luck: Random): Command | undefined {
  const waiting = prompt.units.map((id) => unitOf(battle, id));
  const wanted = prompt.purpose === 'launch' ? waiting.filter((swarm) => !isSpent(battle, swarm)) : waiting;
  for (const unit of prompt.purpose === 'ambush' ? readyToAmbush(battle, prompt, wanted) : wanted) {
    const command = placeUnit(battle, prompt, unit, luck);
    if (command) return command;
  }
  return prompt.mayPass ? { type: 'pass' } : undefined;
}
