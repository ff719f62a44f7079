import { present } from '#shared/engine/present';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import { leastAnswer } from '#shared/skirmish/least-answer';
import type { BattleView } from '#shared/skirmish/prompts';
import { whyCannotAct } from '#shared/skirmish/turn/actions';

export const unitsToAct = (battle: Battle): Unit[] => battle.units.filter((unit) => !whyCannotAct(battle, unit));

/** The least that answers a prompt. It measures nothing, so it is instant and always legal. */
export function passive(view: BattleView): Command {
  const prompt = present(view.prompt, 'an open prompt');
  const [unit] = prompt.kind === 'act' ? unitsToAct(view) : [];
  return unit ? { type: 'idle', unit: unit.id } : leastAnswer(prompt);
}
