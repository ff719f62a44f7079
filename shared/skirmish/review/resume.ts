import { type Refusal, refuse } from '../../engine/refusal';
import type { Battle } from '../battle';
import type { BattleState } from '../play';
import { type BattleView, isBetweenActions } from '../prompts';
import { fieldedBy } from '../units';
import { isContested, seatsPlaying } from '../victory/survival';
import { whyImpossibleTerms } from './impossible-terms';
import { whyImpossibleUnit } from './impossible-unit';

function whyOutOfTurn(battle: Battle): Refusal | undefined {
  const { turnOrder, seat, active, sides } = battle;
  const isInOrder = turnOrder.length === sides.length && sides.every((_, side) => turnOrder.includes(side));
  const canAct =
    active === null || fieldedBy(battle, seat).some(({ id, turn }) => id === active && turn.actionsLeft > 0);
  if (!isInOrder || !canAct || !seatsPlaying(battle).includes(seat))
    return refuse('That position does not say rightly who acts next.');
  return isContested(battle) ? undefined : refuse('That position has no two teams left to fight.');
}

/** A match file holds views alone, so a new game can start from it only between actions. */
export function stateBehind({ prompt, ...battle }: BattleView): BattleState | Refusal {
  if (!isBetweenActions(prompt) || battle.grant || battle.result)
    return refuse('A game can start from a file only between two actions.');
  const fault =
    whyImpossibleTerms(battle) ??
    whyOutOfTurn(battle) ??
    battle.units.map((unit) => whyImpossibleUnit(battle, unit)).find(Boolean);
  return (
    fault ?? { ...battle, moraleDue: [], stack: [{ kind: 'turn', at: prompt?.kind === 'orders' ? 'orders' : 'act' }] }
  );
}
