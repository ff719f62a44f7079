import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { ahead, bearing, distance, GRAIN, type Point, snapFacing, snapPoint, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { Command } from '../commands';
import { inches } from '../figures';
import type { AirDriftFrame } from '../frames';
import { anySays } from '../hooks/ask';
import { currentMove } from '../movement/allowance';
import { roomToEdge } from '../movement/contact';
import type { MovePlan } from '../movement/move-plan';
import { type Journey, travel } from '../movement/travel';
import type { Play, Procedure } from '../play';
import type { DriftPrompt } from '../prompts';
import { hasDone, record } from '../turn/budget';
import { fieldedBy, findUnit, forceOf, isAirborne, isFielded, unitOf } from '../units';
import { crash } from './crash';
import { flyTo, whyNotForward } from './flight';

export type AirDrift = Journey & Pick<MovePlan, 'collision'> & { atEdge: boolean };

/** r.air-drift */
export function driftRange(battle: Battle, unit: Unit): [least: number, most: number] {
  const most = currentMove(battle, unit);
  return [most / 2, most];
}

const drifted = (flight: Pick<MovePlan, 'to' | 'distance' | 'collision'>): AirDrift => ({
  ...flight,
  gait: 'drift',
  reasons: [],
  danger: null,
  charges: [],
  atEdge: false,
});

/** r.drift-edge */
function turnedBack({ terms: { field } }: Battle, drift: AirDrift): AirDrift {
  const facing = snapFacing(bearing(drift.to, { x: field.width / 2, z: field.depth / 2 }));
  return { ...drift, to: { ...drift.to, facing }, atEdge: true, reasons: ['It turns back at the edge of the table'] };
}

export function planAirDrift(battle: Battle, unit: Unit, towards: Point): AirDrift | Refusal {
  const goal = snapPoint(towards);
  const [[least, most], length, heading] = [
    driftRange(battle, unit),
    distance(unit.pose, goal),
    bearing(unit.pose, goal),
  ];
  if (!within(least, length) || !within(length, most))
    return refuse(`${inches(length)} inches away; its Drift is from ${inches(least)} to ${inches(most)}.`);
  const objection = whyNotForward(unit, goal);
  if (objection) return objection;

  const room = roomToEdge(battle, unit, heading);
  const atEdge = !within(length, room);
  if (atEdge && room < GRAIN * 10) return turnedBack(battle, drifted({ to: unit.pose, distance: 0 }));
  const flight = flyTo(battle, unit, atEdge ? snapPoint(ahead(unit.pose, heading, room - GRAIN)) : goal);
  if (isRefusal(flight)) return flight;
  return atEdge && !flight.collision ? turnedBack(battle, drifted(flight)) : drifted(flight);
}

/** Straight on first, then ever wider to each side; and for each, the longest first. */
const SWERVES = [0, ...[15, 30, 45, 59].flatMap((angle) => [-angle, angle])];
const SHARES = [1, 0.75, 0.5];

/** The straightest Drift that hits nothing, if there is one. Boxed in by other bases, it stays where it is. */
function plainDrift(battle: Battle, unit: Unit): AirDrift {
  const [, most] = driftRange(battle, unit);
  const plans = SWERVES.flatMap((swerve) =>
    SHARES.map((share) => planAirDrift(battle, unit, ahead(unit.pose, unit.pose.facing + swerve, most * share))),
  );
  const legal = plans.filter((plan): plan is AirDrift => !isRefusal(plan));
  return (
    legal.find(({ collision }) => !collision) ??
    legal[0] ?? { ...drifted({ to: unit.pose, distance: 0 }), reasons: ['There is no room for its stand'] }
  );
}

function drift(play: Play, unit: Unit, plan: AirDrift): void {
  record(unit, 'drifted');
  travel(play, unit, plan);
  if (plan.collision) crash(play, unit, plan.collision);
}

function driftPrompt(battle: Battle): DriftPrompt {
  const waiting = fieldedBy(battle, battle.seat).filter((unit) => isAirborne(unit) && !hasDone(unit, 'drifted'));
  const whoHovers = (hovers: boolean) =>
    waiting.filter((unit) => anySays(battle, unit, 'hovers', {}) === hovers).map(({ id }) => id);
  return { kind: 'drift', seat: battle.seat, units: whoHovers(false), hovering: whoHovers(true) };
}

function answer(play: Play, command: Command): 'look' | 'done' | Refusal {
  const battle = play.state;
  const { units, hovering } = driftPrompt(battle);
  if (command.type !== 'drift' && command.type !== 'auto-drift') return refuse('Aircraft Drift first.');

  if (command.type === 'auto-drift' && command.unit === undefined) {
    for (const unit of units.map((id) => unitOf(battle, id)))
      if (isFielded(unit)) drift(play, unit, plainDrift(battle, unit));
    if (units.length === 0)
      play.emit({
        type: 'note',
        seat: battle.seat,
        text: `${forceOf(battle, battle.seat).name} leaves its hovering units where they are.`,
      });
    return 'done';
  }

  const unit = findUnit(battle, command.unit);
  if (!unit || ![...units, ...hovering].includes(unit.id))
    return refuse('Pick one of your aircraft that has yet to Drift.');
  const plan = command.type === 'drift' ? planAirDrift(battle, unit, command.to) : plainDrift(battle, unit);
  if (isRefusal(plan)) return plan;
  drift(play, unit, plan);
  return 'look';
}

/** air.drift */
export const airDrift: Procedure<AirDriftFrame> = {
  look({ state }) {
    const { units, hovering } = driftPrompt(state);
    return units.length + hovering.length > 0 ? 'drift' : 'done';
  },
  drift: { ask: driftPrompt, answer: (play, _, command) => answer(play, command) },
};
