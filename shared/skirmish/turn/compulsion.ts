import { rankedBy } from '../../engine/collections';
import { isRefusal } from '../../engine/refusal';
import { distance } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { anySays, whoSays } from '../hooks/ask';
import { move } from '../movement/actions';
import { enemiesOf } from '../units';
import { hasDone, SLOW } from './budget';

export interface Compulsion {
  source: string;
  /** At the nearest enemy that it can reach. Any other Charge does as well. */
  charge: CommandOf<'move' | 'boost'>;
}

/** r.rash */
export function compulsionOn(battle: Battle, unit: Unit): Compulsion | undefined {
  const [source] = hasDone(unit, 'activated') ? [] : whoSays(battle, unit, 'mustCharge', {});
  if (source === undefined || unit.turn.actionsLeft === 0) return undefined;

  const paces =
    unit.turn.actionsLeft < SLOW || hasDone(unit, 'avoided') ? (['move'] as const) : (['move', 'boost'] as const);
  const charge = rankedBy(enemiesOf(battle, unit), ({ pose }) => -distance(unit.pose, pose))
    .flatMap(({ pose: { x, z } }) => paces.map((type) => ({ type, unit: unit.id, to: { x, z } })))
    .find((command) => {
      const action = move(battle, unit, command);
      return !isRefusal(action) && action.isCharge && !anySays(battle, unit, 'forbids', { command });
    });
  return charge && { source, charge };
}
