import { isRefusal } from '#shared/engine/refusal';
import type { ActionCommand } from '#shared/skirmish/commands';
import type { Action } from '#shared/skirmish/play';
import type { BattleView } from '#shared/skirmish/prompts';
import { planAction } from '#shared/skirmish/turn/actions';
import { costInWords, risksOf } from '#shared/skirmish/turn/risks';

/** An action as a button shows it. */
export interface Offered {
  label: string;
  command: ActionCommand;
  /** Not known of one that is refused. */
  speed: Action['speed'] | null;
  summary?: string;
  /** The dice that are rolled before it, in words. */
  risks: string[];
  refused: string | null;
}

export function whyNotNow({ prompt }: BattleView): string | null {
  if (prompt?.kind === 'act') return null;
  if (prompt?.kind === 'drift') return 'Aircraft Drift first.';
  return prompt?.kind === 'orders'
    ? 'Orders come first. Give any you want, then go on to your units.'
    : 'Units cannot act now.';
}

export function offer(battle: BattleView, label: string, command: ActionCommand): Offered {
  const action = planAction(battle, command);
  if (isRefusal(action)) return { label, command, speed: null, risks: [], refused: action.refused };
  const risks = (action.speed === 'free' ? [] : risksOf(battle, action.unit, command)).map(
    ({ source, value }) =>
      `${source}: first, a roll of ${value.on}${value.on < 6 ? '+' : ''} costs it ${costInWords(value)}.`,
  );
  return { label, command, speed: battle.grant ? 'free' : action.speed, risks, refused: whyNotNow(battle) };
}
