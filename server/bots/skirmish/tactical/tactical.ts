import { bestBy, rankedBy } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { ChoicePrompt } from '#shared/engine/procedure';
import type { Battle, Part, Unit } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import type { BattlePrompt, BattleView } from '#shared/skirmish/prompts';
import { gapBetween } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { bestGranted, courseFor } from '../greedy/activation';
import type { Deed } from '../greedy/deed';
import { greedy } from '../greedy/greedy';
import { retrieval } from '../greedy/manoeuvres';
import { nearestEnemies } from '../greedy/outlook';
import { passive, unitsToAct } from '../passive';
import { keenDeployment } from './deployment';
import { keenOrder } from './orders';
import { Outlook } from './outlook';
import { MINDED } from './scene';
import { tactically } from './style';

/** Damage to these spoils a unit's aim and takes its shield. */
const CRIPPLING: Part[] = ['arm', 'weapons'];

export interface Decision {
  command: Command;
  /** For a unit's action, all that it means to do. */
  course?: Deed;
}

/** Those with most to gain go first, so that the rest know who is left to shoot at and to hide from. */
function nextToAct(battle: Battle): Unit | undefined {
  const gapOf = (unit: Unit) => {
    const [enemy] = nearestEnemies(battle, unit, 1);
    return enemy ? gapBetween(battle, unit, enemy) : 0;
  };
  const foremost = rankedBy(unitsToAct(battle), (unit) => -gapOf(unit)).slice(0, MINDED);
  const [first, second] = foremost;
  if (!first || !second) return first;
  const outlook = new Outlook(battle, first, 'this');
  return bestBy(foremost, (unit) => outlook.hopesOf(unit) - gapOf(unit));
}

function nextAction(battle: Battle, luck: Random): Decision | undefined {
  const recall = retrieval(battle);
  if (recall) return { command: recall };
  const unit = nextToAct(battle);
  const course = unit && courseFor(tactically(battle, unit, luck), unit);
  return course && { command: course.command, course };
}

function partToStrike({ topic, options }: ChoicePrompt): Command | undefined {
  const best = options.find(({ id }) => CRIPPLING.some((part) => part === id));
  return topic === 'choose-part' && best ? { type: 'choose', option: best.id } : undefined;
}

/** For all but a unit's own activation. What needs no looking ahead is left to `greedy`. */
function answerTo(view: BattleView, prompt: BattlePrompt, luck: Random): Command | undefined {
  if (prompt.kind === 'act') return view.grant && bestGranted(view, view.grant, tactically, luck);
  if (prompt.kind === 'orders') return keenOrder(view, luck);
  if (prompt.kind === 'deploy' && prompt.purpose === 'deploy') return keenDeployment(view, prompt, luck);
  return (prompt.kind === 'choice' && partToStrike(prompt)) || greedy(view, luck);
}

export function decisionFor(view: BattleView, luck: Random): Decision {
  const prompt = present(view.prompt, 'an open prompt');
  const action = prompt.kind === 'act' && !view.grant ? nextAction(view, luck) : undefined;
  return action ?? { command: answerTo(view, prompt, luck) ?? passive(view) };
}

export const tactical = (view: BattleView, luck: Random): Command => decisionFor(view, luck).command;
