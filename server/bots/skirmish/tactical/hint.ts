import { isRefusal } from '#shared/engine/refusal';
import { type ActionCommand, type Command, isAction } from '#shared/skirmish/commands';
import { orders } from '#shared/skirmish/orders/all';
import { planPlacement } from '#shared/skirmish/placing/plan';
import type { BattleView } from '#shared/skirmish/prompts';
import { areEnemies, unitOf } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { arrived } from '../greedy/imagine';
import { answerInWords, courseInWords } from './advice';
import { aboutCourse, aboutEnding } from './reasons';
import { decisionFor } from './tactical';

export interface Hint {
  /** The first step of the advice. */
  command: Command;
  advice: string;
  reasons: string[];
}

function aboutAnswer(view: BattleView, command: Exclude<Command, ActionCommand>): string[] {
  const { prompt } = view;
  if (command.type === 'order')
    return [orders.get(command.order)?.summary ?? [], 'No other Order gains as much for its Command Points.'].flat();
  if (command.type === 'end-orders') return ['No Order would gain enough now, and Command Points keep.'];
  if (command.type === 'hold')
    return [command.aboard ? 'The carrier is much faster.' : 'It can then pick its spot and its moment.'];
  if (command.type === 'drift') return ['That leaves it best placed for its actions.'];
  if (command.type === 'choose' && prompt?.kind === 'choice')
    return prompt.options.flatMap(({ label, detail }) => (detail ? `${label}: ${detail}` : []));
  if (command.type !== 'deploy' || prompt?.kind !== 'deploy') return ['Nothing better is to be had here.'];

  const [unit, plan] = [unitOf(view, command.unit), planPlacement(view, prompt, command)];
  if (isRefusal(plan) || areEnemies(view, prompt, unit)) return ['That is the worst spot for it.'];
  const after = arrived(unit, plan);
  return [
    'Of the spots tried, that best weighs its fire against its risks.',
    ...aboutEnding(view, after, after).filter((reason) => !reason.includes('moving')),
  ];
}

/** What `tactical` would do in this seat, and why. */
export function hintFor(view: BattleView, luck: Random): Hint {
  const { command, course } = decisionFor(view, luck);
  if (!isAction(command)) return { command, advice: answerInWords(view, command), reasons: aboutAnswer(view, command) };
  const unit = unitOf(view, command.unit);
  const deed = course ?? { command, speed: 'fast', gain: 0, after: unit };
  return { command, advice: courseInWords(view, unit, deed), reasons: aboutCourse(view, unit, deed) };
}
