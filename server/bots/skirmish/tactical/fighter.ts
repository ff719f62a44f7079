import { cachedByIdentity } from '#shared/engine/collections';
import type { RangedWeapon, Weapon } from '#shared/formats/weapon';
import type { Grid } from '#shared/geometry/routes';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { anySays, ask } from '#shared/skirmish/hooks/ask';
import { boostAllowance, currentMove } from '#shared/skirmish/movement/allowance';
import { walkableGrid } from '#shared/skirmish/movement/walkable';
import { orders } from '#shared/skirmish/orders/all';
import { commandersOf } from '#shared/skirmish/orders/command-points';
import { seesAllRound } from '#shared/skirmish/sight/facing';
import { ACTIONS_A_TURN, freshTurn } from '#shared/skirmish/turn/budget';
import { bodyOf, isAirborne, sheetOf, sideOf } from '#shared/skirmish/units';
import { afterFiring, hasTag, isLoaded } from '#shared/skirmish/weapons';
import { memo, type Memo } from '#shared/engine/memo';
import { timeToReady, usableWeapons } from '../greedy/promise';
import { swivelsFreely } from '../greedy/swivel';

export interface Gun {
  weapon: RangedWeapon;
  /** The actions that must come before it fires. */
  wait: number;
  repeats: boolean;
}

/** What the rules say of a unit at the start of a turn. It is asked once, and holds wherever the unit stands. */
export interface Fighter {
  /** The unit off the table, with nothing in hand. */
  model: Unit;
  /** The same under all the cheapest Orders at once, if it has a Commander and its turn is still to come. */
  ordered: Unit | undefined;
  /** The same for any two that attack and defend alike, whatever they have ready. */
  condition: string;
  /** The same for any two that see and are seen alike. */
  outline: string;
  guns: Gun[];
  bombs: Weapon[];
  inHand: string | null;
  /** The close combat weapon that it would draw. */
  blade: string | undefined;
  radius: number;
  /** In inches: one Move, and the furthest that it can Charge. */
  stride: number;
  lunge: number;
  aimsFreely: boolean;
  seesAllRound: boolean;
  ground: Grid;
}

const NOWHERE = { x: 0, y: 0, z: 0, facing: 0 };
const WELL = { now: 1, start: 1 };

/** Without all that has no bearing on its dice, so that what is worked out for it is of use again. */
const modelOf = (unit: Unit): Unit => ({
  ...unit,
  ...{ status: 'fielded', pose: NOWHERE, turret: 0, drift: null, inHand: null, ammunition: {} },
  ...{ lastHurtBy: null, shakenTo: [], dreaded: [], markers: [], health: WELL, mind: WELL },
});

function underOrders(battle: Battle, model: Unit): Unit | undefined {
  if (commandersOf(battle, model.seat).length === 0) return undefined;
  const effects = [...orders.values()]
    .flatMap((order) => (order.on === 'unit' && order.cost === 1 ? order.consequences(model) : []))
    .flatMap((given) => (given.type === 'effect' && given.effect.until === 'turn-end' ? [given.effect] : []));
  return { ...model, effects: [...model.effects, ...effects] };
}

function outlineOf(battle: Battle, unit: Unit): string {
  const { shape, height, base } = sheetOf(battle, unit).build;
  const senses = [...ask(battle, unit, 'sightLimit', {}), ...ask(battle, unit, 'coverAtLeast', {})];
  return [shape, height, base, unit.altitude, ...senses.map(({ value }) => value)].join();
}

function sizeUp(battle: Battle, unit: Unit, mayBeOrdered: boolean): Fighter {
  const model = modelOf(unit);
  const ordered = mayBeOrdered ? underOrders(battle, model) : undefined;
  const weapons = anySays(battle, unit, 'losesTurn', {}) ? [] : usableWeapons(battle, unit);
  const guns = weapons.flatMap((weapon) =>
    weapon.kind === 'ranged' && !hasTag(weapon, 'bomb')
      ? { weapon, wait: timeToReady(battle, unit, weapon), repeats: !afterFiring(weapon) }
      : [],
  );
  const blades = weapons.filter(({ kind }) => kind === 'melee');
  const isFree = !anySays(battle, unit, 'forbids', { command: { type: 'move', unit: unit.id, to: NOWHERE } });
  const stride = isFree ? currentMove(battle, unit) : 0;
  return {
    model,
    ordered,
    condition: JSON.stringify([model, Boolean(ordered), sideOf(battle, unit.seat).effects, battle.conditions]),
    outline: outlineOf(battle, unit),
    guns,
    bombs: isAirborne(unit) ? weapons.filter((weapon) => hasTag(weapon, 'bomb') && isLoaded(unit, weapon)) : [],
    inHand: unit.inHand,
    blade: (blades.find(({ id }) => id === unit.inHand) ?? blades[0])?.id,
    radius: bodyOf(battle, unit).radius,
    stride,
    lunge: isFree && !isAirborne(unit) ? Math.max(stride * ACTIONS_A_TURN, boostAllowance(battle, unit).inches) : 0,
    aimsFreely: swivelsFreely(battle, unit),
    seesAllRound: seesAllRound(battle, unit),
    ground: walkableGrid(battle, unit),
  };
}

const fightersIn = cachedByIdentity<Battle, Memo<Fighter>>(() => memo());

export function fighterOf(battle: Battle, unit: Unit, mayBeOrdered: boolean): Fighter {
  const { id, inHand, ammunition, altitude, effects, drift } = unit;
  const key = `${id} ${inHand} ${Object.entries(ammunition)} ${altitude} ${effects.map((each) => each.id)} ${drift === null} ${mayBeOrdered}`;
  return fightersIn(battle)(key, () => sizeUp(battle, { ...unit, turn: freshTurn() }, mayBeOrdered));
}
