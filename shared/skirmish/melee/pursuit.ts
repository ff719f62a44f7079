import { ahead, bearing, GRAIN } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { PursuitFrame } from '../frames';
import { anySays } from '../hooks/ask';
import { journeyTo, nearestRoom, type Room } from '../movement/room';
import { travel } from '../movement/travel';
import type { Play, Procedure } from '../play';
import { hasDone, record } from '../turn/budget';
import { isFielded, nameOf, posed, unitOf } from '../units';
import { meleeFrame } from './engagement';
import { inMeleeRange, meleeReach } from './range';

/** The spot in close combat range that is nearest to the straight way there, however far that is. */
function spotBeside(battle: Battle, unit: Unit, foe: Unit): Room | undefined {
  const reach = meleeReach(battle, unit, foe);
  const straight = ahead(foe.pose, bearing(foe.pose, unit.pose), reach - GRAIN * 2);
  return nearestRoom(battle, unit, straight, reach * 2, (pose) => inMeleeRange(battle, posed(unit, pose), foe));
}

/** special.fighter-pursuit, r.pursuit */
export const pursuit: Procedure<PursuitFrame> = {
  pursuit: {
    offer(state, frame) {
      const [unit, foe] = [unitOf(state, frame.unit), unitOf(state, frame.foe)];
      const mayPursue =
        anySays(state, unit, 'pursues', {}) && !hasDone(unit, 'pursued') && isFielded(unit) && isFielded(foe);
      const spot = mayPursue && !inMeleeRange(state, unit, foe) ? spotBeside(state, unit, foe) : undefined;

      const pursue = (to: Room) => (play: Play) => {
        record(unit, 'pursued');
        travel(play, unit, { ...journeyTo(unit, to), gait: 'pursue' });
        const fight = meleeFrame([unit, foe], 'begin');
        fight.fighters[0].pursuit = true;
        if (isFielded(unit) && inMeleeRange(state, unit, foe)) play.call(fight);
        return 'done' as const;
      };
      return {
        seat: unit.seat,
        question: `Does ${nameOf(state, unit)} pursue ${nameOf(state, foe)}?`,
        routine: false,
        options: [
          ...(spot
            ? [
                {
                  id: 'pursue',
                  label: 'Pursue',
                  detail: 'It fights again at once, with one more die.',
                  take: pursue(spot),
                },
              ]
            : []),
          { id: 'stay', label: 'Let it go', take: () => 'done' },
        ],
      };
    },
  },
};
