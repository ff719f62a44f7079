import { refuse, type Refusal } from '../../engine/refusal';
import type { BattleState } from '../play';
import { isBetweenActions, type BattleView } from '../prompts';
import { fieldedBy } from '../units';

/** A match file holds views alone, so a new game can start from it only between actions. */
export function stateBehind(view: BattleView): BattleState | Refusal {
  const { prompt, ...battle } = view;
  if (!isBetweenActions(prompt) || battle.result)
    return refuse('A game can start from a file only between two actions.');
  const { turnOrder, seat, active, sides } = battle;
  const isInOrder = sides.every((_, side) => turnOrder.includes(side));
  const canAct =
    active === null || fieldedBy(battle, seat).some(({ id, turn }) => id === active && turn.actionsLeft > 0);
  if (!isInOrder || !canAct) return refuse('That position does not say rightly who acts next.');
  return { ...battle, moraleDue: [], stack: [{ kind: 'turn', at: prompt?.kind === 'orders' ? 'orders' : 'act' }] };
}
