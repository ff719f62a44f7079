import { rankedBy } from '../../engine/collections';
import type { Battle, Unit } from '../battle';
import type { ActionCommand } from '../commands';
import { dealDamage } from '../damage/damage';
import { ask } from '../hooks/ask';
import type { Sourced } from '../hooks/rule';
import type { Risk } from '../hooks/turn-questions';
import { type Play, roll } from '../play';
import { isFielded } from '../units';

/** In the order in which they are rolled: an action that is lost risks nothing more. A wreck has nothing to lose. */
export const risksOf = (battle: Battle, unit: Unit, command: ActionCommand): Sourced<Risk>[] =>
  isFielded(unit) && command.type !== 'idle'
    ? rankedBy(ask(battle, unit, 'actionRisk', { command }), ({ value }) => Number(value.costs === 'action'))
    : [];

export const costInWords = ({ costs }: Risk): string => (costs === 'action' ? 'the action' : `${costs} Integrity`);

/** Says whether the action goes ahead. */
export function runRisks(play: Play, unit: Unit, command: ActionCommand): boolean {
  for (const { source, value: risk } of risksOf(play.state, unit, command)) {
    const [face = 0] = roll(play, unit, source, 1, ([rolled = 0]) => ({
      marks: [rolled < risk.on ? 'pass' : 'fail'],
      odds: (risk.on - 1) / 6,
      outcome: rolled < risk.on ? `under ${risk.on}: all is well` : `it loses ${costInWords(risk)}`,
    }));
    if (face < risk.on) continue;
    if (risk.costs === 'action') return false;
    dealDamage(play, unit, risk.costs, source);
    if (!isFielded(unit)) return false;
  }
  return true;
}
