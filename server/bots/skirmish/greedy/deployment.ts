import { bestBy, range } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { Point } from '#shared/geometry/measure';
import { ambushOdds } from '#shared/skirmish/ambush/ambush';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Command, CommandOf } from '#shared/skirmish/commands';
import { anySays } from '#shared/skirmish/hooks/ask';
import { holdsFor } from '#shared/skirmish/placing/placement';
import { altitudesFor, planPlacement } from '#shared/skirmish/placing/plan';
import { goodPlacement } from '#shared/skirmish/placing/spots';
import type { DeployPrompt } from '#shared/skirmish/prompts';
import { BLAST_RADIUS } from '#shared/skirmish/shooting/tag-rules';
import { passengersOf } from '#shared/skirmish/transport/berths';
import { inSpace, sheetOf, unitOf, unitsWithin } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { anySpot } from '../spots';
import { arrived } from './imagine';
import { mindOf } from './mind';
import { canSpare } from './reserves';
import { scalesFor } from './stance';

/** A ride is worth its risks in a carrier that is this many times as fast. */
const WORTH_A_RIDE = 1.5;
/** An Ambush that needs more than this to arrive at all leaves the unit out for too long. */
const WORST_AMBUSH = 3;
const SPOTS_TRIED = 16;
/** A side that does not go first is shot at where it deploys. */
const CAUTION_OF_SECOND = 4;
/** The share of its points that a unit stakes on each neighbour whose Blast it would share. */
const CROWDING = 0.05;

/** How far a unit gets in a turn. */
function strideOf(battle: Battle, unit: Unit): number {
  const { move, boost, flank, actions } = sheetOf(battle, unit);
  return Math.max(move * actions, boost ?? 0, flank ?? 0) + (anySays(battle, unit, 'flies', {}) ? move : 0);
}

function isWorthHolding(battle: Battle, { unit: id, aboard }: CommandOf<'hold'>): boolean {
  const unit = unitOf(battle, id);
  const { commander } = sheetOf(battle, unit);
  if (commander || passengersOf(battle, unit).length > 0 || !canSpare(battle, unit)) return false;
  if (aboard === undefined) {
    const odds = ambushOdds(battle, unit);
    return 'certain' in odds || odds.arrives <= WORST_AMBUSH;
  }
  const carrier = unitOf(battle, aboard);
  return carrier.status !== 'reserve' && strideOf(battle, carrier) >= strideOf(battle, unit) * WORTH_A_RIDE;
}

/** In space a unit takes the referee's spot, and only picks its Drift. A flier also looks for somewhere safer. */
function waysToDeploy(
  battle: Battle,
  prompt: DeployPrompt,
  unit: Unit,
  { x, z }: Point,
  luck: Random,
): CommandOf<'deploy'>[] {
  const plain = { type: 'deploy', unit: unit.id, at: { x, z }, facing: prompt.facing } as const;
  const altitudes = altitudesFor(battle, prompt, unit)?.filter((altitude) => altitude !== 'landed');
  if (!altitudes) return inSpace(battle) ? [plain, { ...plain, drift: null }] : [plain];
  const spots = [plain.at, ...range(SPOTS_TRIED).map(() => anySpot(battle, prompt, unit, luck))];
  return spots.flatMap((at) => altitudes.map((altitude) => ({ ...plain, at, altitude })));
}

function deployByHand(battle: Battle, prompt: DeployPrompt, unit: Unit, luck: Random): Command | undefined {
  const spot = goodPlacement(battle, prompt, unit);
  if (!spot) return undefined;
  const ways = waysToDeploy(battle, prompt, unit, spot.pose, luck).flatMap((command) => {
    const plan = planPlacement(battle, prompt, command);
    return isRefusal(plan) ? [] : [{ command, after: arrived(unit, plan) }];
  });
  if (ways.length < 2) return ways[0]?.command;

  const { prospects, risks } = scalesFor(mindOf(battle, arrived(unit, spot), luck));
  const caution = battle.turnOrder[0] === unit.seat ? 1 : CAUTION_OF_SECOND;
  const crowding = (after: Unit) =>
    unitsWithin(battle, after, BLAST_RADIUS).length * sheetOf(battle, unit).points * CROWDING;
  return bestBy(ways, ({ after }) => prospects(after) - caution * (risks(after) + crowding(after)))?.command;
}

/** Holds back ambushers and passengers, the slowest first, and leaves the referee all that has nothing to choose. */
export function bestDeployment(battle: Battle, prompt: DeployPrompt, luck: Random): Command | undefined {
  const holds = prompt.units
    .flatMap((id) => holdsFor(battle, prompt, id))
    .filter((hold) => isWorthHolding(battle, hold));
  const hold = bestBy(holds, ({ unit }) => -strideOf(battle, unitOf(battle, unit)));
  if (hold) return hold;

  const units = prompt.units.map((id) => unitOf(battle, id));
  // Fliers go last, when there is most to choose their altitude by.
  const unit = bestBy(units, (each) => Number(altitudesFor(battle, prompt, each) === null));
  const hasChoices = inSpace(battle) || units.some((each) => altitudesFor(battle, prompt, each));
  return unit && hasChoices ? deployByHand(battle, prompt, unit, luck) : undefined;
}
