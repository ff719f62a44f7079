import type { Seat } from '../../engine/game';
import type { Battle, Departure, Unit } from '../battle';
import { swarmsOf } from '../funnels/swarms';
import type { BattleState, Play } from '../play';
import { loosenGrips } from '../space/space-rules';
import { teamsOf } from '../teams';
import { escapeCraftOf, passengersOf } from '../transport/berths';
import { friendsOf, isInPlay, sheetOf, sideOf } from '../units';

export const isLost = ({ status }: Unit): boolean => status === 'destroyed' || status === 'fled';

/** r.score: however it was lost, it counts for the enemy; of several, for the last to damage it. */
function scorerOf(battle: Battle, unit: Unit): Seat | undefined {
  const enemies = teamsOf(battle.terms).filter((seats) => !seats.includes(unit.seat));
  return unit.lastHurtBy ?? (enemies.length === 1 ? enemies[0]?.[0] : undefined);
}

/** A count of -1 takes the loss back. */
export function scoreLoss(battle: BattleState, unit: Unit, count: 1 | -1): void {
  const seat = scorerOf(battle, unit);
  if (seat === undefined) return;
  const side = sideOf(battle, seat);
  side.pointsDestroyed = Math.max(0, side.pointsDestroyed + sheetOf(battle, unit).points * count);
}

/** r.half-force */
function checkHalfForce(battle: BattleState, lost: Unit): void {
  const side = sideOf(battle, lost.seat);
  const force = battle.units.filter((unit) => unit.seat === lost.seat && sheetOf(battle, unit).parent === null);
  if (side.halfForceChecked || force.filter(isLost).length * 2 < force.length) return;
  side.halfForceChecked = true;
  for (const { id } of friendsOf(battle, lost))
    battle.moraleDue.push({ unit: id, cause: 'half-force', about: lost.id });
}

type Desk = Pick<Play, 'state' | 'emit'>;

function lift(battle: Battle, unit: Unit, status: Unit['status']): void {
  loosenGrips(battle, unit);
  Object.assign(unit, { status, carrier: null, drift: null });
  if (battle.active === unit.id) battle.active = null;
}

/** Takes a unit off the field for a while: aboard a carrier, or with none, into reserve. */
export function stow({ state, emit }: Desk, unit: Unit, carrier: Unit | null): void {
  const status = carrier ? 'aboard' : 'reserve';
  lift(state, unit, status);
  unit.carrier = carrier?.id ?? null;
  emit({ type: 'stowed', unit: unit.id, status, carrier: unit.carrier });
}

interface Manner {
  attacker?: Unit | undefined;
  /** The passengers whose fate is settled apart. Any others share the carrier's. */
  leaving?: Unit[];
  exploding?: boolean;
}

export function removeFromField(
  desk: Desk,
  unit: Unit,
  status: Departure,
  { attacker, leaving = [], exploding }: Manner = {},
): void {
  const battle = desk.state;
  const passengers = passengersOf(battle, unit).filter((passenger) => !leaving.includes(passenger));
  const craft = escapeCraftOf(battle, unit);
  lift(battle, unit, status);
  unit.effects = [];
  desk.emit({
    type: 'removed',
    unit: unit.id,
    status,
    ...(attacker && { by: attacker.id }),
    ...(exploding && { exploded: true }),
  });

  if (isLost(unit)) {
    scoreLoss(battle, unit, 1);
    checkHalfForce(battle, unit);
  }
  for (const passenger of passengers) removeFromField(desk, passenger, status);
  // An escape craft that was never launched was no part of the battle, so the log has nothing to say of it.
  if (craft && !leaving.includes(craft)) lift(battle, craft, 'withdrawn');
  // r.swarm
  for (const swarm of swarmsOf(battle, unit).filter(isInPlay)) removeFromField(desk, swarm, 'withdrawn');
}
