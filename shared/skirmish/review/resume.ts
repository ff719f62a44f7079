import { type Refusal, refuse } from '../../engine/refusal';
import type { Battle, Unit } from '../battle';
import { whyOccupied, whyOffTable } from '../movement/footing';
import type { BattleState } from '../play';
import { type BattleView, isBetweenActions } from '../prompts';
import type { Figure } from '../referee/changes';
import { FIGURES, whyOutOfRange } from '../referee/figures';
import { fielded, fieldedBy, findUnit, inSpace, isFielded, nameOf } from '../units';
import { carriedBy } from '../weapons';

function whyImpossible(battle: Battle, unit: Unit): Refusal | undefined {
  const figures = (Object.keys(FIGURES) as Figure[]).map((figure) =>
    whyOutOfRange(battle, unit, figure, FIGURES[figure].read(unit)),
  );
  const holdsItsOwn = unit.inHand === null || carriedBy(battle, unit).some(({ id }) => id === unit.inHand);
  const carrier = findUnit(battle, unit.carrier);
  const isHeld = !carrier || (inSpace(battle) && isFielded(carrier) && carrier.carrier === null);
  const fault =
    (isHeld ? undefined : refuse('It is holding on to a unit that cannot bear it.')) ??
    whyOffTable(battle, unit, unit.pose) ??
    whyOccupied(battle, unit, unit.pose) ??
    figures.find(Boolean) ??
    (holdsItsOwn ? undefined : refuse('It holds a weapon that it does not carry.'));
  return fault && refuse(`${nameOf(battle, unit)} cannot be as that position has it. ${fault.refused}`);
}

function whyOutOfTurn(battle: Battle): Refusal | undefined {
  const { turnOrder, seat, active, sides } = battle;
  const isInOrder = sides.every((_, side) => turnOrder.includes(side));
  const canAct =
    active === null || fieldedBy(battle, seat).some(({ id, turn }) => id === active && turn.actionsLeft > 0);
  return isInOrder && canAct ? undefined : refuse('That position does not say rightly who acts next.');
}

/** A match file holds views alone, so a new game can start from it only between actions. */
export function stateBehind({ prompt, ...battle }: BattleView): BattleState | Refusal {
  if (!isBetweenActions(prompt) || battle.result)
    return refuse('A game can start from a file only between two actions.');
  const fault =
    whyOutOfTurn(battle) ??
    fielded(battle)
      .map((unit) => whyImpossible(battle, unit))
      .find(Boolean);
  return (
    fault ?? { ...battle, moraleDue: [], stack: [{ kind: 'turn', at: prompt?.kind === 'orders' ? 'orders' : 'act' }] }
  );
}
