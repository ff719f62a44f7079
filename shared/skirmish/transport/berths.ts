import { type Refusal, refuse } from '../../engine/refusal';
import { snap } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { ask } from '../hooks/ask';
import type { Berth } from '../hooks/rule';
import type { Surround } from '../prompts';
import { distanceAtScale } from '../scale';
import { typeOf } from '../types/all';
import { borneBy, isInPlay, nameOf, sheetOf, touchingDistance } from '../units';
import { berthsOn } from '../weapons';

export const passengersOf = (battle: Battle, carrier: Unit): Unit[] =>
  borneBy(battle, carrier).filter((unit) => unit.status === 'aboard' && sheetOf(battle, unit).parent === null);

/** Of the units that come with another, only an escape craft has a crew. */
export const isEscapeCraft = (battle: Battle, unit: Unit): boolean =>
  sheetOf(battle, unit).parent !== null && typeOf(battle, unit).crewed;

export const escapeCraftOf = (battle: Battle, carrier: Unit): Unit | undefined =>
  borneBy(battle, carrier).find((unit) => unit.status === 'aboard' && isEscapeCraft(battle, unit));

export const berthFor = (battle: Battle, carrier: Unit, passenger: Unit): Berth | undefined =>
  ask(battle, carrier, 'carries', { passenger })[0]?.value;

/** Distance aside. */
export function whyNoBerth(battle: Battle, carrier: Unit, passenger: Unit): Refusal | undefined {
  const [name, passengerName] = [nameOf(battle, carrier), nameOf(battle, passenger)];
  const fits = carrier.seat === passenger.seat && carrier.id !== passenger.id && berthFor(battle, carrier, passenger);
  if (!fits || carrier.status === 'aboard' || !isInPlay(carrier) || passengersOf(battle, passenger).length > 0)
    return refuse(`${name} cannot carry ${passengerName}.`);
  return passengersOf(battle, carrier).length < berthsOn(sheetOf(battle, carrier))
    ? undefined
    : refuse(`${name} is full.`);
}

/** The ground on which these units would be within so many inches of another, base to base. */
export function around(battle: Battle, unit: Unit, arrivals: Unit[], inches: number): Surround {
  const touching = Math.min(...arrivals.map((arrival) => touchingDistance(battle, unit, arrival)));
  return { corners: [{ x: unit.pose.x, z: unit.pose.z }], reach: snap(inches + touching) };
}

export function besideCarrier(battle: Battle, carrier: Unit, passengers: Unit[]): Surround {
  const reach = Math.min(...passengers.map((passenger) => berthFor(battle, carrier, passenger)?.reach ?? 0));
  return around(battle, carrier, passengers, distanceAtScale(battle.terms, reach));
}
