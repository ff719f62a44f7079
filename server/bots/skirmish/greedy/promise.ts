import { isRefusal } from '#shared/engine/refusal';
import type { MeleeWeapon, RangedWeapon, Weapon } from '#shared/formats/weapon';
import { distance } from '#shared/geometry/measure';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { meleeReach } from '#shared/skirmish/melee/range';
import { currentMove } from '#shared/skirmish/movement/allowance';
import { reload } from '#shared/skirmish/shooting/handling';
import { inArc } from '#shared/skirmish/sight/arc';
import type { SeenEnemy } from '#shared/skirmish/sight/targets';
import { ACTIONS_A_TURN } from '#shared/skirmish/turn/budget';
import { sheetOf } from '#shared/skirmish/units';
import { afterFiring, isEquipped, isLoaded } from '#shared/skirmish/weapons';
import { worthOfFight } from './duel';
import type { Judge } from './judge';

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

function timeToReady(battle: Battle, unit: Unit, weapon: Weapon): number {
  const loading = isLoaded(unit, weapon) ? 0 : reloadTime(battle, unit, weapon, unit.ammunition[weapon.id]);
  return loading + Number(!isEquipped(unit, weapon));
}

function promiseOfGun(judge: Judge, unit: Unit, weapon: RangedWeapon, seen: SeenEnemy): number {
  const { battle } = judge;
  const worth = judge.shot(unit, weapon, seen)?.worth ?? 0;
  if (worth === 0) return 0;
  const first = timeToReady(battle, unit, weapon) + Number(!inArc(unit.pose, seen.target.pose));
  const cycle = 1 + reloadTime(battle, unit, weapon, afterFiring(weapon));
  let shots = 0;
  for (let action = first; action < HORIZON; action += cycle) shots += PATIENCE ** action;
  return worth * shots;
}

function promiseOfBlade(battle: Battle, unit: Unit, weapon: MeleeWeapon, foe: Unit): number {
  const moves = (distance(unit.pose, foe.pose) - meleeReach(battle, unit, foe)) / currentMove(battle, unit);
  const wait = timeToReady(battle, unit, weapon) + Math.max(0, moves - 1);
  if (wait >= HORIZON) return 0;
  return worthOfFight(battle, { ...unit, inHand: weapon.id }, foe, 'front') * FIGHTS_AHEAD * PATIENCE ** wait;
}

/** The harm that a unit can hope to do to an enemy that it sees, over its next few actions, with its best weapon. */
function promiseOfSeen(judge: Judge, unit: Unit, seen: SeenEnemy): number {
  const promises = sheetOf(judge.battle, unit).weapons.map((weapon) =>
    weapon.kind === 'ranged'
      ? promiseOfGun(judge, unit, weapon, seen)
      : promiseOfBlade(judge.battle, unit, weapon, seen.target),
  );
  return Math.max(0, ...promises);
}

export function promiseAgainst(judge: Judge, unit: Unit, enemy: Unit): number {
  const seen = judge.sees(unit, enemy);
  return seen ? promiseOfSeen(judge, unit, seen) : 0;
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
