import { present } from '#shared/engine/present';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { ActionCommand, Command } from '#shared/skirmish/commands';
import { leastAnswer } from '#shared/skirmish/least-answer';
import type { BattleView } from '#shared/skirmish/prompts';
import { whyCannotAct } from '#shared/skirmish/turn/actions';
import { compulsionOn } from '#shared/skirmish/turn/compulsion';

export const unitsToAct = (battle: Battle): Unit[] => battle.units.filter((unit) => !whyCannotAct(battle, unit));

export const leastActionOf = (battle: Battle, unit: Unit): ActionCommand =>
  compulsionOn(battle, unit)?.charge ?? { type: 'idle', unit: unit.id };

/** The least that answers a prompt. It weighs nothing, so it is quick and always legal. */
export function passive(view: BattleView): Command {
  const prompt = present(view.prompt, 'an open prompt');
  const [unit] = prompt.kind === 'act' && !prompt.granted ? unitsToAct(view) : [];
  return unit ? leastActionOf(view, unit) : leastAnswer(prompt);
}
