import { rankedBy } from '../../engine/collections';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Weapon } from '../../formats/weapon';
import { ahead, GRAIN, type Point, snapPoint, within } from '../../geometry/measure';
import { stretchNear } from '../../geometry/sweep';
import type { AttackPlan, ShotSituation } from '../attack/attack';
import { planAttack } from '../attack/plan';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { inches } from '../figures';
import { anySays } from '../hooks/ask';
import { whyRooted } from '../movement/actions';
import { currentMove } from '../movement/allowance';
import { roomToEdge } from '../movement/contact';
import { type Journey, travel } from '../movement/travel';
import type { Action } from '../play';
import { isElevated } from '../shooting/aim';
import { fire } from '../shooting/firing';
import { coverFromAbove } from '../sight/sight';
import type { UnitId } from '../terms';
import { hasDone, record } from '../turn/budget';
import { isAirborne, nameOf, othersThan, touchingDistance } from '../units';
import { hasTag, weaponOf, whyNotReady } from '../weapons';
import { flyTo, whyNotForward } from './flight';

export interface BombRun {
  flight: Journey;
  /** One for each base crossed, in the order in which they are reached. */
  attacks: AttackPlan[];
}

const OVERRUN_STEP = 0.25;

/** Its full Move, and if that would end on a base, as much further as clears it. */
function runAlong(battle: Battle, unit: Unit, heading: number): Journey | Refusal {
  const [length, room] = [currentMove(battle, unit), roomToEdge(battle, unit, heading)];
  if (!within(length, room))
    return refuse(`A Bombing Run is the full ${inches(length)} inches, and the table ends after ${inches(room)}.`);

  for (let flown = length; within(flown, room); flown += OVERRUN_STEP) {
    const flight = flyTo(battle, unit, snapPoint(ahead(unit.pose, heading, flown)));
    if (isRefusal(flight)) continue;
    if (flight.collision)
      return refuse(`At this height the run would hit ${nameOf(battle, { id: flight.collision })}. Climb first.`);
    return {
      ...flight,
      gait: 'bomb-run',
      reasons: flown > length ? ['It flies on to clear a base'] : [],
      danger: null,
      charges: [],
    };
  }
  return refuse(
    'Bases or terrain leave no room for its stand from the end of that run to the table’s edge. Steer it aside.',
  );
}

/** air.bomb-targets, air.bomb-airborne */
function basesCrossed(battle: Battle, unit: Unit, to: Point): Unit[] {
  const entry = (other: Unit) =>
    stretchNear({ from: unit.pose, to }, other.pose, touchingDistance(battle, unit, other) - GRAIN * 2)?.enters;
  const crossed = othersThan(battle, unit).filter((other) => !isAirborne(other) && entry(other) !== undefined);
  return rankedBy(crossed, (other) => -(entry(other) ?? 0));
}

/** air.bomb-modifiers, r.bombs */
export function dropOn(battle: Battle, unit: Unit, weapon: Weapon, target: Unit, spared: UnitId[]): AttackPlan {
  const { cover, reasons } = coverFromAbove(battle, target);
  const situation: ShotSituation = {
    mode: 'shoot',
    distance: 0,
    hidden: 0,
    cover: cover === 'no-sight' ? 'obstructed' : cover,
    coverReasons: reasons,
    outOfRange: false,
    elevated: isElevated(battle, unit, target),
    faced: true,
    unflankable: true,
    sniping: false,
    spared,
  };
  return planAttack(battle, { attacker: unit.id, target: target.id, weapon, situation });
}

/** air.bomb-run */
export function planBombRun(
  battle: Battle,
  unit: Unit,
  { weapon: id, heading }: CommandOf<'bomb-run'>,
): BombRun | Refusal {
  const name = nameOf(battle, unit);
  if (!anySays(battle, unit, 'dropsBombs', {}) || !isAirborne(unit))
    return refuse('Only a Bomber in flight makes a Bombing Run.');
  if (hasDone(unit, 'bombed')) return refuse(`${name} has made its Bombing Run this turn.`);
  const weapon = weaponOf(battle, unit, id);
  if (isRefusal(weapon)) return weapon;
  if (!hasTag(weapon, 'bomb')) return refuse(`${weapon.name}: not a load of bombs.`);

  const flight =
    whyNotReady(unit, weapon) ??
    whyRooted(battle, unit) ??
    whyNotForward(unit, ahead(unit.pose, heading, currentMove(battle, unit))) ??
    runAlong(battle, unit, heading);
  if (isRefusal(flight)) return flight;
  const crossed = basesCrossed(battle, unit, flight.to);
  const spared = [unit, ...crossed].map((each) => each.id);
  return { flight, attacks: crossed.map((target) => dropOn(battle, unit, weapon, target, spared)) };
}

export function bombRun(battle: Battle, unit: Unit, command: CommandOf<'bomb-run'>): Action | Refusal {
  const run = planBombRun(battle, unit, command);
  if (isRefusal(run)) return run;
  if (run.attacks.length === 0) return refuse('That run crosses no base.');
  return {
    speed: 'fast',
    take(play) {
      record(unit, 'bombed');
      unit.turn.moved = true;
      travel(play, unit, run.flight);
      // Each target gets the whole load, and its own rerolls.
      for (const attack of run.attacks) fire(play, unit, [attack]);
    },
  };
}
