import type { Seat } from '../../engine/game';
import { SHIELDS } from '../attack/shields';
import type { Unit } from '../battle';
import type { Sheet, UnitId } from '../terms';
import { freshTurn } from '../turn/budget';

/** A unit as it leaves the hangar: whole, loaded and not yet placed. */
export function freshUnit({ integrity, locations, shield, weapons, actions }: Sheet, id: UnitId, seat: Seat): Unit {
  return {
    id,
    seat,
    status: 'undeployed',
    carrier: null,
    pose: { x: 0, y: 0, z: 0, facing: 0 },
    altitude: null,
    drift: null,
    turret: 0,
    integrity,
    limbs: locations && { head: locations.head.integrity, arm: locations.arm.integrity, leg: locations.leg.integrity },
    lastHurtBy: null,
    shield: shield ? SHIELDS[shield].integrity : 0,
    wounds: { leg: 0, arm: 0, head: 0, engine: 0, weapons: 0 },
    inHand: weapons.find(({ mount }) => mount === 'carried')?.id ?? null,
    ammunition: {},
    health: { now: 0, start: 0 },
    mind: { now: 0, start: 0 },
    pilotDead: false,
    replacementPilot: false,
    morale: 'steady',
    shakenTo: [],
    dreaded: [],
    effects: [],
    used: [],
    markers: [],
    turn: freshTurn(actions),
  };
}
