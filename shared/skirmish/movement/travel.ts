import { rankedBy } from '../../engine/collections';
import {
  ahead,
  bearing,
  distance,
  encloses,
  GRAIN,
  type Point,
  type Pose,
  snapFacing,
  within,
} from '../../geometry/measure';
import type { Altitude, Battle, Unit } from '../battle';
import { awayFromAtmosphere, inAtmosphere } from '../conditions/atmosphere';
import { ENVIRONMENT_NAMES } from '../conditions/conditions';
import { dealDamage } from '../damage/damage';
import { removeFromField } from '../damage/departure';
import { destroy } from '../damage/destruction';
import type { Gait } from '../events';
import { ask } from '../hooks/ask';
import { react } from '../hooks/reactions';
import { letEnemiesReact } from '../hooks/watching';
import { meleeReach } from '../melee/range';
import { type Play, rollDie } from '../play';
import { isRiding, letGo, ridersOn } from '../space/space-rules';
import { stepsAlong } from '../terrain/water';
import { forceOf, inSpace, isFielded, posed } from '../units';
import { type MovePlan, planTurn } from './move-plan';
import { acrossTable, journeyTo, nearestRoom } from './room';

export type Journey = Pick<MovePlan, 'to' | 'distance' | 'reasons' | 'danger' | 'charges'> & {
  gait: Gait;
  altitude?: Altitude;
};

/** space.redirect, space.melee, r.drift-boost */
const SETS_DRIFT: Gait[] = ['move', 'boost', 'flank', 'flee', 'fall-back'];

/** r.responsive: no shot interrupts a fight or an attack. */
const DRAWS_FIRE: Gait[] = ['move', 'boost', 'flank', 'flee', 'drift', 'bomb-run', 'altitude'];

export const driftAfter = (
  battle: Battle,
  unit: Unit,
  { gait, to, distance: length }: Pick<Journey, 'gait' | 'to' | 'distance'>,
): number | null =>
  length > 0 && inSpace(battle) && SETS_DRIFT.includes(gait) ? snapFacing(bearing(unit.pose, to)) : unit.drift;

/** morale.flee */
export function fleesBy(battle: Battle, unit: Unit, to: Point): boolean {
  const { zone } = forceOf(battle, unit.seat);
  return unit.morale === 'routed' && encloses(zone, to) && !encloses(zone, unit.pose);
}

/** r.atmosphere: a unit that enters the band stops there, and is left just outside it. */
function shortOfAtmosphere(battle: Battle, unit: Unit, journey: Journey): Journey {
  const isClear = (at: Point) => !inAtmosphere(battle, unit, at);
  const edge = stepsAlong(unit.pose, journey.to).findLast(isClear) ?? unit.pose;
  const room = nearestRoom(
    battle,
    posed(unit, { ...unit.pose, facing: journey.to.facing }),
    edge,
    acrossTable(battle),
    isClear,
  );
  return {
    ...journey,
    ...journeyTo(unit, room ?? { pose: unit.pose, danger: null }),
    reasons: [ENVIRONMENT_NAMES.atmosphere],
  };
}

export const SKIMMING = { burnsUpTo: 2, scorchedUpTo: 4, damage: 3 };

/** env.atmosphere */
function skimAtmosphere(play: Play, unit: Unit): void {
  const cause = ENVIRONMENT_NAMES.atmosphere;
  const { burnsUpTo, scorchedUpTo, damage } = SKIMMING;
  const face = rollDie(play, unit, cause, (rolled) =>
    rolled <= burnsUpTo ? 'it burns up' : rolled <= scorchedUpTo ? 'it is scorched, and climbs out' : 'it climbs out',
  );
  unit.drift = awayFromAtmosphere(play.state);
  if (face <= burnsUpTo) destroy(play, unit);
  else if (face <= scorchedUpTo) dealDamage(play, unit, damage, cause);
}

/** space.grabbed: a rider keeps its place beside the carrier if it can, and loses its grip if there is none. */
function bringAlong(play: Play, rider: Unit, carrier: Unit, from: Pose): void {
  const battle = play.state;
  const wanted = ahead(rider.pose, bearing(from, carrier.pose), distance(from, carrier.pose));
  const reach = meleeReach(battle, rider, carrier);
  const isSafe = (at: Point) => !inAtmosphere(battle, rider, at);
  const beside = nearestRoom(
    battle,
    rider,
    wanted,
    reach * 2,
    (at) => isSafe(at) && within(distance(at, carrier.pose), reach + GRAIN),
  );
  const room = beside ?? nearestRoom(battle, rider, wanted, acrossTable(battle), isSafe);
  if (room) travel(play, rider, { ...journeyTo(rider, room), gait: 'carried' });
  if (!beside && isRiding(rider)) letGo(battle, rider);
}

/** So that no rider finds its new place taken by one that has yet to move. */
const foremostFirst = (riders: Unit[], from: Point, to: Point): Unit[] =>
  rankedBy(riders, ({ pose }) => pose.x * (to.x - from.x) + pose.z * (to.z - from.z));

export const entersAtmosphere = (battle: Battle, unit: Unit, to: Point): boolean =>
  inAtmosphere(battle, unit, to) && distance(unit.pose, to) > 0;

/** Every change of pose on the field goes through here, so that none escapes the log, its riders or r.dangerous. */
export function travel(play: Play, unit: Unit, planned: Journey): void {
  const [battle, from, before] = [play.state, unit.pose, { ...unit }];
  const skims = entersAtmosphere(battle, unit, planned.to);
  const {
    gait,
    to,
    distance: length,
    reasons,
    danger,
    charges,
    altitude,
  } = skims ? shortOfAtmosphere(battle, unit, planned) : planned;
  play.emit({
    type: 'moved',
    unit: unit.id,
    gait,
    from,
    to,
    distance: length,
    reasons,
    charge: charges.length > 0,
    ...(altitude && { altitude }),
  });

  const [flees, drift] = [fleesBy(battle, unit, to), driftAfter(battle, unit, { gait, to, distance: length })];
  Object.assign(unit, { pose: to }, altitude && { altitude });
  if (length > 0) {
    if (gait !== 'carried' && isRiding(unit)) letGo(battle, unit);
    if (SETS_DRIFT.includes(gait)) unit.drift = drift;
    for (const rider of foremostFirst(ridersOn(battle, unit), from, to)) bringAlong(play, rider, unit, from);
  }
  react(play, ask(battle, unit, 'afterMove', { gait, from }));

  if (skims) skimAtmosphere(play, unit);
  if (danger && isFielded(unit)) dealDamage(play, unit, 1, danger);
  if (flees && isFielded(unit)) removeFromField(play, unit, 'fled');
  if (DRAWS_FIRE.includes(gait)) letEnemiesReact(play, unit, before);
}

export function turnToFace(play: Play, unit: Unit, other: Unit): void {
  const facing = snapFacing(bearing(unit.pose, other.pose));
  if (facing !== unit.pose.facing) travel(play, unit, { ...planTurn(unit, facing), gait: 'face' });
  // r.turret: it is the turret that sees, so it comes round too.
  if (unit.turret !== 0) play.emit({ type: 'turret', unit: unit.id, turret: (unit.turret = 0) });
}
