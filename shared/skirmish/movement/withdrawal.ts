import { refuse } from '../../engine/refusal';
import { encloses } from '../../geometry/measure';
import { removeFromField } from '../damage/departure';
import type { Manoeuvre } from '../turn/manoeuvres';
import { forceOf, nameOf, sheetOf } from '../units';

/** r.map-battle */
const FIRST_ROUND_TO_WITHDRAW = 5;

/** campaign.withdraw */
export const withdrawal: Manoeuvre = {
  id: 'leave-battle',
  name: 'Leave the battle',
  summary: `From round ${FIRST_ROUND_TO_WITHDRAW}, in its own deployment zone: the unit withdraws, and lives to fight again.`,
  isFor: (battle, unit) => battle.terms.campaign !== undefined && sheetOf(battle, unit).type !== 'swarm',
  plan(battle, unit) {
    if (battle.round < FIRST_ROUND_TO_WITHDRAW)
      return refuse(`No unit may leave before round ${FIRST_ROUND_TO_WITHDRAW}.`);
    if (!encloses(forceOf(battle, unit.seat).zone, unit.pose))
      return refuse(`${nameOf(battle, unit)} must be in its deployment zone to leave.`);
    return { speed: 'fast', take: (play) => removeFromField(play, unit, 'withdrawn') };
  },
};
