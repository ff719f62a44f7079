import type { Battle, Unit } from '../battle';
import { note, type Play } from '../play';
import { hasDone } from '../turn/budget';
import { typeOf } from '../types/all';
import { findUnit, forceOf, sheetOf } from '../units';

export function parentOf(battle: Battle, unit: Unit): Unit | undefined {
  const { parent } = sheetOf(battle, unit);
  return parent === null || typeOf(battle, unit).crewed
    ? undefined
    : findUnit(battle, forceOf(battle, unit.seat).units[parent]);
}

export const swarmsOf = (battle: Battle, parent: Unit): Unit[] =>
  sheetOf(battle, parent).launcher ? battle.units.filter((unit) => parentOf(battle, unit)?.id === parent.id) : [];

/** funnel.recharge: at the end of a turn, for the swarms that have spent the whole of it aboard. */
export function rechargeSwarms(play: Play): void {
  const battle = play.state;
  for (const swarm of battle.units) {
    const rested =
      swarm.seat === battle.seat && swarm.status === 'aboard' && parentOf(battle, swarm) && !hasDone(swarm, 'boarded');
    if (!rested || Object.keys(swarm.ammunition).length === 0) continue;
    swarm.ammunition = {};
    note(play, swarm, 'has recharged.');
  }
}
