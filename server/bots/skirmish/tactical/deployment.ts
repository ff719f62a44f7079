import { bestBy, rankedBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { bearing, centreOf, distance, encloses, GRAIN, nearestIn } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Command, CommandOf } from '#shared/skirmish/commands';
import { perchOf } from '#shared/skirmish/movement/footing';
import { altitudesFor, planPlacement } from '#shared/skirmish/placing/plan';
import { enemyGround } from '#shared/skirmish/placing/request';
import { goodPlacement } from '#shared/skirmish/placing/spots';
import type { DeployPrompt } from '#shared/skirmish/prompts';
import {
  areEnemies,
  bodyOf,
  enemiesOf,
  forceOf,
  inSpace,
  posed,
  sheetOf,
  unitOf,
  withUnit,
} from '#shared/skirmish/units';
import { carriedBy } from '#shared/skirmish/weapons';
import type { Random } from '../../bot';
import { shuffled } from '../../luck';
import { bestDeployment } from '../greedy/deployment';
import { arrived } from '../greedy/imagine';
import { Judge } from '../greedy/judge';
import { missionOf } from '../greedy/mission';
import { latticeAround } from './lattice';
import { Outlook } from './outlook';
import { temperOf } from './temper';
import { WEIGHT } from './weights';

/** So many spots are sized up from the lattice, and so many of those by the rules' own Sight. */
const SPOTS = { surveyed: 50, ruled: 16 };
const ENEMIES_IMAGINED = 6;

/** A side that goes first attacks from where it deploys, and one that does not is attacked there. */
const OPENING = { first: { hope: 1, risk: 0.5, haste: 1 }, later: { hope: 0.45, risk: 0.9, haste: 0.3 } };

interface Way {
  command: CommandOf<'deploy'>;
  after: Unit;
}

/** Enemies that are still to deploy are imagined where the referee would put them. */
function withEnemiesImagined(battle: Battle, prompt: DeployPrompt, self: Unit): Battle {
  const waiting = battle.units.filter((unit) => unit.status === 'undeployed' && areEnemies(battle, unit, self));
  const missing = Math.max(0, ENEMIES_IMAGINED - enemiesOf(battle, self).length);
  return waiting.slice(0, missing).reduce((imagined, unit) => {
    const { zone } = forceOf(battle, unit.seat);
    const facing = bearing(centreOf(zone), enemyGround(battle, unit.seat));
    const spot = goodPlacement(imagined, { ...prompt, seat: unit.seat, units: [unit.id], zone, facing }, unit);
    return spot ? withUnit(imagined, arrived(unit, spot)) : imagined;
  }, battle);
}

/** Safe spots, and none on a roof that the unit could not get down from. */
function waysToDeploy(battle: Battle, prompt: DeployPrompt, unit: Unit, luck: Random): Way[] {
  const { zone } = prompt;
  const points = latticeAround(centreOf(zone), distance(zone.from, zone.to) / 2).filter((at) => encloses(zone, at));
  const ways: Way[] = [];
  for (const point of shuffled(luck, points)) {
    const at = nearestIn(zone, point, bodyOf(battle, unit).radius + GRAIN);
    const facing = Math.round(bearing(at, enemyGround(battle, unit.seat)));
    const command = { type: 'deploy', unit: unit.id, at, facing, ...(inSpace(battle) && { drift: null }) } as const;
    const plan = planPlacement(battle, prompt, command);
    if (isRefusal(plan) || plan.danger) continue;
    const after = arrived(unit, plan);
    const isStranded = !sheetOf(battle, unit).boost && perchOf(battle, after);
    if (!isStranded && ways.push({ command, after }) === SPOTS.surveyed) break;
  }
  return ways;
}

function bestOf(battle: Battle, { zone }: DeployPrompt, ways: Way[], unit: Unit): Command | undefined {
  const middle = posed(unit, { ...unit.pose, ...centreOf(zone) });
  const [outlook, { ground, hasPost }] = [new Outlook(battle, middle), missionOf(battle, middle)];
  const { pull } = temperOf(battle, middle, hasPost);
  const { hope, risk, haste } = OPENING[battle.turnOrder[0] === unit.seat ? 'first' : 'later'];
  const carried = carriedBy(battle, unit).map(({ id }) => id);
  const promiseOf = (armed: Unit) =>
    hope * outlook.hopesOf(armed) + WEIGHT.readiness * outlook.stakes.firepowerOf(armed);

  const armedWays = ways.map(({ command, after }) => {
    const weapon = bestBy(carried, (inHand) => promiseOf({ ...after, inHand }));
    const reward = haste * pull * ground(after.pose) + promiseOf({ ...after, inHand: weapon ?? null });
    return { command: { ...command, ...(weapon && { weapon }) }, after, reward };
  });
  const likeliest = rankedBy(armedWays, ({ after, reward }) => reward - risk * outlook.risksOf(after));
  const judge = new Judge(battle);
  return bestBy(likeliest.slice(0, SPOTS.ruled), ({ after, reward }) => reward - risk * outlook.risksOf(after, judge))
    ?.command;
}

/** The dearest unit has the first pick of the ground. Reserves and fliers are left to `greedy`. */
export function keenDeployment(battle: Battle, prompt: DeployPrompt, luck: Random): Command | undefined {
  const usual = bestDeployment(battle, prompt, luck);
  const walkers = prompt.units.map((id) => unitOf(battle, id)).filter((unit) => !altitudesFor(battle, prompt, unit));
  const unit = bestBy(walkers, (each) => sheetOf(battle, each).points);
  if (usual?.type === 'hold' || !unit) return usual;
  const ways = waysToDeploy(battle, prompt, unit, luck);
  return ways[0] ? bestOf(withEnemiesImagined(battle, prompt, unit), prompt, ways, ways[0].after) : usual;
}
