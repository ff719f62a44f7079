import type { Unit } from './battle';
import type { BattleState } from './play';

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** As a trip through JSON would make it, with no undefined fields, but several times faster. */
function copied<T>(value: T): T {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(copied) as T;
  const copy: Fields = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = copied(value[key]);
  return copy as T;
}

/** Units are most of a state, and a literal is several times faster again. The compiler sees that no field is missed. */
function copyOfUnit(unit: Unit): Required<Unit> {
  const { pose, wounds, health, mind, turn } = unit;
  return {
    id: unit.id,
    seat: unit.seat,
    status: unit.status,
    carrier: unit.carrier,
    pose: { x: pose.x, y: pose.y, z: pose.z, facing: pose.facing },
    altitude: unit.altitude,
    drift: unit.drift,
    turret: unit.turret,
    integrity: unit.integrity,
    limbs: copied(unit.limbs),
    lastHurtBy: unit.lastHurtBy,
    shield: unit.shield,
    wounds: { leg: wounds.leg, arm: wounds.arm, head: wounds.head, engine: wounds.engine, weapons: wounds.weapons },
    inHand: unit.inHand,
    ammunition: copied(unit.ammunition),
    health: { now: health.now, start: health.start },
    mind: { now: mind.now, start: mind.start },
    pilotDead: unit.pilotDead,
    replacementPilot: unit.replacementPilot,
    morale: unit.morale,
    shakenTo: [...unit.shakenTo],
    dreaded: [...unit.dreaded],
    effects: unit.effects.map(copied),
    used: [...unit.used],
    markers: [...unit.markers],
    turn: {
      actionsLeft: turn.actionsLeft,
      moved: turn.moved,
      sniped: turn.sniped,
      checkedForCritical: turn.checkedForCritical,
      orders: [...turn.orders],
      deeds: [...turn.deeds],
      used: [...turn.used],
    },
  };
}

function isSame(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  let fields = 0;
  for (const key in a) {
    if (a[key] !== b[key] && !isSame(a[key], b[key])) return false;
    fields++;
  }
  return fields === Object.keys(b).length;
}

/** A state for the rules to change in place. The terms never change, so what is cached about them stays valid. */
export function copyOf(state: BattleState): BattleState {
  const { terms, units, ...rest } = state;
  return { terms, units: units.map(copyOfUnit), ...copied(rest) };
}

/** Puts back the originals of the units that a command left alone, so that every diff passes over them at a glance. */
export function shareUnchanged(state: BattleState, before: BattleState): void {
  state.units = state.units.map((unit, place): Unit => {
    const original = before.units[place];
    return original && isSame(unit, original) ? original : unit;
  });
}
