import type { Battle, Unit } from '../battle';
import { sheetOf } from '../units';
import type { UnitOrder } from './order';
import { withdraw } from './withdraw';

const MOST_BASE_POINTS = 200;

/** option.rearm */
function whyNotRearmed(battle: Battle, unit: Unit): string | false {
  if (!battle.terms.options.rearm || !Object.values(unit.ammunition).includes('spent'))
    return 'was withdrawn, not destroyed';
  return unit.turn.orders.includes(withdraw.id) && 'needs a full turn to rearm';
}

export const weHaveReserves: UnitOrder = {
  id: 'we-have-reserves',
  name: 'We Have Reserves',
  summary: `A destroyed unit of up to ${MOST_BASE_POINTS} base points returns in the deployment zone, with a new pilot.`,
  on: 'casualty',
  cost: 4,
  whyNot(battle, unit) {
    if (sheetOf(battle, unit).parent !== null) return 'comes only with another unit';
    if (unit.status === 'withdrawn') return whyNotRearmed(battle, unit);
    if (battle.terms.campaign) return 'is lost for good in a campaign';
    const { basePoints } = sheetOf(battle, unit);
    return basePoints > MOST_BASE_POINTS && `is worth ${basePoints} base points; the limit is ${MOST_BASE_POINTS}`;
  },
  consequences: (unit) => [{ type: 'return', unit: unit.id }],
};
