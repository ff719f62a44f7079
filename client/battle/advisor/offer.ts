import { isRefusal } from '#shared/engine/refusal';
import type { ActionCommand } from '#shared/skirmish/commands';
import type { BattleView } from '#shared/skirmish/prompts';
import { planAction } from '#shared/skirmish/turn/actions';

/** An action as a button shows it. */
export interface Offered {
  label: string;
  command: ActionCommand;
  slow: boolean;
  refused: string | null;
}

export function whyNotNow({ prompt }: BattleView): string | null {
  if (prompt?.kind === 'act') return null;
  return prompt?.kind === 'orders'
    ? 'Orders come first. Give any you want, then go on to your units.'
    : 'Units cannot act now.';
}

export function offer(battle: BattleView, label: string, command: ActionCommand): Offered {
  const action = planAction(battle, command);
  if (isRefusal(action)) return { label, command, slow: false, refused: action.refused };
  return { label, command, slow: action.speed === 'slow', refused: whyNotNow(battle) };
}
