import { isRefusal } from '#shared/engine/refusal';
import type { MeleeWeapon, RangedWeapon, Weapon } from '#shared/formats/weapon';
import { distance } from '#shared/geometry/measure';
import { whyCannotPivot } from '#shared/skirmish/air/flight';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { anySays } from '#shared/skirmish/hooks/ask';
import { meleeReach } from '#shared/skirmish/melee/range';
import { currentMove } from '#shared/skirmish/movement/allowance';
import { whyDenied } from '#shared/skirmish/shooting/denial';
import { reload } from '#shared/skirmish/shooting/handling';
import { degreesOff, HALF_ARC } from '#shared/skirmish/sight/arc';
import { hasInArc } from '#shared/skirmish/sight/facing';
import type { SeenEnemy } from '#shared/skirmish/sight/targets';
import { ACTIONS_A_TURN } from '#shared/skirmish/turn/budget';
import { isAirborne, sheetOf } from '#shared/skirmish/units';
import { afterFiring, bombLoadsOn, isEquipped, isLoaded } from '#shared/skirmish/weapons';
import { worthOfFight } from './duel';
import type { Judge } from './judge';
import { swivelsFreely } from './swivel';

/** What an attack keeps of its worth for each action that must come before it. */
const PATIENCE = 0.75;
const HORIZON = ACTIONS_A_TURN * 2;
/** A fight usually leads to another. */
const FIGHTS_AHEAD = 1.5;

/** In actions; Infinity for a weapon that is used up. */
function reloadTime(battle: Battle, unit: Unit, { id: weapon }: Weapon, left: 'empty' | 'spent' | undefined): number {
  if (!left) return 0;
  const emptied = { ...unit, inHand: weapon, ammunition: { [weapon]: left } };
  const action = reload(battle, emptied, { type: 'reload', unit: unit.id, weapon });
  if (isRefusal(action)) return Infinity;
  return action.speed === 'slow' ? ACTIONS_A_TURN : 1;
}

export function timeToReady(battle: Battle, unit: Unit, weapon: Weapon): number {
  const loading = isLoaded(unit, weapon) ? 0 : reloadTime(battle, unit, weapon, unit.ammunition[weapon.id]);
  const command = { type: 'reload', unit: unit.id, weapon: weapon.id } as const;
  const isBarred = unit.effects.length > 0 && anySays(battle, unit, 'forbids', { command });
  return loading + Number(!isEquipped(unit, weapon)) + Number(isBarred);
}

/** An aircraft turns by no more than its arc for each Move. */
function timeToFace(battle: Battle, unit: Unit, { pose }: Unit): number {
  if (hasInArc(battle, unit, pose) || swivelsFreely(battle, unit)) return 0;
  return whyCannotPivot(battle, unit) ? degreesOff(unit.pose, pose) / HALF_ARC - 1 : 1;
}

/** How often a gun fires over the next few actions, from its first shot on. Later shots count for less. */
export function shotsToCome(battle: Battle, unit: Unit, weapon: RangedWeapon, first: number): number {
  const cycle = 1 + reloadTime(battle, unit, weapon, afterFiring(weapon));
  let shots = 0;
  for (let action = first; action < HORIZON; action += cycle) shots += PATIENCE ** action;
  return shots;
}

function promiseOfGun(judge: Judge, unit: Unit, weapon: RangedWeapon, seen: SeenEnemy): number {
  const { battle } = judge;
  const worth = judge.shot(unit, weapon, seen)?.worth ?? 0;
  if (worth === 0) return 0;
  return (
    worth * shotsToCome(battle, unit, weapon, timeToReady(battle, unit, weapon) + timeToFace(battle, unit, seen.target))
  );
}

function promiseOfBlade(battle: Battle, unit: Unit, weapon: MeleeWeapon, foe: Unit): number {
  if (isAirborne(unit) || foe.altitude === 'high' || currentMove(battle, unit) === 0) return 0;
  const moves = (distance(unit.pose, foe.pose) - meleeReach(battle, unit, foe)) / currentMove(battle, unit);
  const wait = timeToReady(battle, unit, weapon) + Math.max(0, moves - 1);
  if (wait >= HORIZON) return 0;
  return worthOfFight(battle, { ...unit, inHand: weapon.id }, foe, 'front') * FIGHTS_AHEAD * PATIENCE ** wait;
}

/** In its own turn, whoever's it is now. */
export function usableWeapons(battle: Battle, unit: Unit): Weapon[] {
  const { weapons } = sheetOf(battle, unit);
  if (unit.effects.length === 0) return weapons;
  return weapons.filter((weapon) => !whyDenied({ ...battle, seat: unit.seat }, unit, weapon));
}

/** The harm that a unit can hope to do to an enemy that it sees, over its next few actions, with its best weapon. */
function promiseOfSeen(judge: Judge, unit: Unit, seen: SeenEnemy): number {
  const promises = usableWeapons(judge.battle, unit).map((weapon) =>
    weapon.kind === 'ranged'
      ? promiseOfGun(judge, unit, weapon, seen)
      : promiseOfBlade(judge.battle, unit, weapon, seen.target),
  );
  return Math.max(0, ...promises);
}

/** Bombs need no Sight, only a way over the target. */
function promiseOfBombs(judge: Judge, unit: Unit, enemy: Unit): number {
  const { battle } = judge;
  if (!isAirborne(unit) || isAirborne(enemy)) return 0;
  const loads = bombLoadsOn(sheetOf(battle, unit)).filter((weapon) => isLoaded(unit, weapon));
  const wait =
    timeToFace(battle, unit, enemy) + Math.max(0, distance(unit.pose, enemy.pose) / currentMove(battle, unit) - 1);
  return Math.max(0, ...loads.map((weapon) => judge.bombs(unit, weapon, enemy))) * PATIENCE ** wait;
}

export function promiseAgainst(judge: Judge, unit: Unit, enemy: Unit): number {
  const seen = judge.sees(unit, enemy);
  return Math.max(seen ? promiseOfSeen(judge, unit, seen) : 0, promiseOfBombs(judge, unit, enemy));
}

/** The same for an enemy yet to be met at a fair range, so that a unit out of sight still makes its best gun ready. */
export function readinessFor(judge: Judge, unit: Unit, target: Unit): number {
  const promises = sheetOf(judge.battle, unit).weapons.map((weapon) => {
    if (weapon.kind === 'melee') return 0;
    const met = {
      target,
      distance: weapon.range[1],
      inArc: true,
      hidden: 0.5,
      cover: 'in-cover' as const,
      reasons: [],
    };
    return promiseOfGun(judge, unit, weapon, met);
  });
  return Math.max(0, ...promises);
}
