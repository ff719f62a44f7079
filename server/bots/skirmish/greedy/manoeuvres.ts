import { sum } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import { ahead, bearing, distance } from '#shared/geometry/measure';
import { footingAtAltitude } from '#shared/skirmish/air/altitude';
import { flightHeight } from '#shared/skirmish/air/heights';
import type { Altitude, Battle, Part, Unit } from '#shared/skirmish/battle';
import type { ActionCommand } from '#shared/skirmish/commands';
import { mendingManoeuvres } from '#shared/skirmish/damage/mending';
import { parentOf, swarmsOf } from '#shared/skirmish/funnels/swarms';
import { anySays } from '#shared/skirmish/hooks/ask';
import { meleeReach } from '#shared/skirmish/melee/range';
import { currentMove } from '#shared/skirmish/movement/allowance';
import { groundHeight } from '#shared/skirmish/movement/levels';
import { standingField } from '#shared/skirmish/terrain/standing';
import { passengersOf } from '#shared/skirmish/transport/berths';
import { planAction } from '#shared/skirmish/turn/actions';
import { makeManoeuvre, manoeuvres } from '#shared/skirmish/turn/manoeuvres';
import { fieldedBy, isFielded, sheetOf, withUnit } from '#shared/skirmish/units';
import { type Deed, EFFORT } from './deed';
import type { Mind } from './mind';
import { isSpent } from './mission';
import { fearsOf, promiseAmong, restlessness } from './outlook';
import { promiseAgainst } from './promise';
import { worthOfCritical } from './worth';

/** Shares of a passenger's points: for being on the field, and against it, for each inch that it could still ride. */
const PASSENGER = { fielded: 0.1, ride: 0.01, peril: 0.5 };
/** A tow is worth taking from a friend that is this many times as fast. */
const WORTH_A_TOW = 1.4;
/** A Drift and two Moves. */
const MOVES_A_TURN = 3;

/** What a manoeuvre would gain and how it would leave the unit, or nothing if there is no reason for it. */
type Weigh = (mind: Mind, unit: Unit, target?: Unit) => Pick<Deed, 'gain' | 'after'> | undefined;

const toAltitude =
  (altitude: Altitude): Weigh =>
  ({ judge: { battle } }, unit) => {
    const footing = footingAtAltitude(battle, unit, altitude, unit.pose);
    if (isRefusal(footing) || footing.danger) return undefined;
    return { gain: -EFFORT, after: { ...unit, altitude, pose: { ...unit.pose, y: footing.y } } };
  };

const unload: Weigh = ({ judge, enemies, wayLeft }, unit) => {
  const { battle } = judge;
  const pose = { ...unit.pose, y: groundHeight(standingField(battle), unit.pose) };
  const peril = fearsOf(judge, unit, enemies) / sheetOf(battle, unit).points;
  const share = PASSENGER.fielded + PASSENGER.peril * peril - PASSENGER.ride * wayLeft(pose) + restlessness(battle);
  const gains = passengersOf(battle, unit).map(
    (passenger) =>
      promiseAmong(judge, { ...passenger, status: 'fielded', carrier: null, pose }, enemies) +
      sheetOf(battle, passenger).points * share,
  );
  return sum(gains) > 0 ? { gain: sum(gains), after: unit } : undefined;
};

const launch: Weigh = ({ judge, enemies }, unit) => {
  const { battle } = judge;
  const { range = 0, control = 0 } = sheetOf(battle, unit).launcher ?? {};
  const swarms = swarmsOf(battle, unit);
  const ready = swarms.filter((swarm) => swarm.status === 'aboard' && !isSpent(battle, swarm));
  const [swarm] = ready;
  if (!swarm) return undefined;

  const altitude = anySays(battle, swarm, 'flies', {}) ? 'low' : null;
  const promises = enemies.map((enemy) => {
    const [facing, standOff] = [bearing(unit.pose, enemy.pose), meleeReach(battle, swarm, enemy) + 1];
    const { x, z } = ahead(unit.pose, facing, Math.min(range, distance(unit.pose, enemy.pose) - standOff));
    const pose = { x, z, facing, y: flightHeight(battle, altitude) };
    return promiseAgainst(judge, { ...swarm, status: 'fielded', carrier: null, altitude, pose }, enemy);
  });
  const gain = Math.max(0, ...promises) * Math.min(ready.length, control - swarms.filter(isFielded).length);
  return gain > 0 ? { gain, after: unit } : undefined;
};

/** A tow pays only while the fight is far off. */
export const wantsTow = ({ judge, enemies, wayLeft }: Mind, unit: Unit): boolean =>
  promiseAmong(judge, unit, enemies) === 0 &&
  wayLeft(unit.pose) > sheetOf(judge.battle, unit).move * MOVES_A_TURN &&
  restlessness(judge.battle) < 1;

const grab: Weigh = (mind, unit, friend) => {
  const {
    judge: { battle },
    enemies: [enemy],
    ground,
  } = mind;
  if (!friend || !enemy) return undefined;
  const [ours, theirs] = [currentMove(battle, unit), currentMove(battle, friend)];
  if (theirs < ours * WORTH_A_TOW || !wantsTow(mind, unit)) return undefined;
  const towed = ahead(
    unit.pose,
    bearing(unit.pose, enemy.pose),
    Math.min(theirs * MOVES_A_TURN, mind.wayLeft(unit.pose)),
  );
  return { gain: ground(towed) - ground(unit.pose), after: { ...unit, carrier: friend.id, drift: null } };
};

const mend =
  (part: Part): Weigh =>
  ({ judge }, unit) => ({
    gain: worthOfCritical(judge.battle, unit),
    after: { ...unit, wounds: { ...unit.wounds, [part]: unit.wounds[part] - 1 } },
  });

const WEIGHS: Record<string, Weigh> = {
  climb: toAltitude('high'),
  descend: toAltitude('low'),
  'take-off': toAltitude('low'),
  land: (mind, unit) => (mind.hasPost && mind.wayLeft(unit.pose) === 0 ? toAltitude('landed')(mind, unit) : undefined),
  stop: (_, unit) => ({ gain: -EFFORT, after: { ...unit, drift: null } }),
  grab,
  unload,
  launch,
  ...Object.fromEntries(mendingManoeuvres.map(({ id, part }) => [id, mend(part)])),
};

export function manoeuvresFor(mind: Mind, unit: Unit): Deed[] {
  const { battle } = mind.judge;
  return Object.entries(WEIGHS).flatMap(([id, weigh]) => {
    const manoeuvre = manoeuvres.get(id);
    if (!manoeuvre?.isFor(battle, unit)) return [];
    return (manoeuvre.targets?.(battle, unit) ?? [undefined]).flatMap((target) => {
      const command = {
        type: 'manoeuvre',
        unit: unit.id,
        manoeuvre: id,
        ...(target && { target: target.id }),
      } as const;
      const weighed = weigh(mind, unit, target);
      const action = weighed && makeManoeuvre(withUnit(battle, unit), unit, command);
      return !weighed || !action || isRefusal(action) ? [] : [{ ...weighed, command, speed: action.speed }];
    });
  });
}

/** A swarm that has run dry goes back aboard as soon as it is near enough, which costs nothing. */
export const retrieval = (battle: Battle): ActionCommand | undefined =>
  fieldedBy(battle, battle.seat)
    .filter((unit) => parentOf(battle, unit) && isSpent(battle, unit))
    .map(({ id }) => ({ type: 'manoeuvre' as const, unit: id, manoeuvre: 'retrieve' }))
    .find((command) => !isRefusal(planAction(battle, command)));
