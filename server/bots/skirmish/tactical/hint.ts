import { unique } from '#shared/engine/collections';
import type { Hint } from '#shared/protocol/messages';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { type ActionCommand, type Command, isAction } from '#shared/skirmish/commands';
import type { BattleView } from '#shared/skirmish/prompts';
import { findUnit, unitOf } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import type { Deed } from '../greedy/deed';
import { havingMoved } from '../greedy/imagine';
import { answerInWords, courseInWords } from './advice';
import { aboutAnswer, aboutCourse, journeyOf } from './reasons';
import { decisionFor } from './tactical';

const NOTHING_BETTER = 'The computer found nothing better here.';

/** For an action that comes with no course, such as a granted one. */
function deedOf(battle: Battle, unit: Unit, command: ActionCommand): Deed {
  const journey = journeyOf(battle, unit, command);
  const after = journey ? havingMoved(battle, unit, journey) : unit;
  return { command, speed: 'fast', gain: 0, after, foe: findUnit(battle, journey?.charges[0]) };
}

function hintOf(command: Command, advice: string, reasons: string[]): Hint<Command> {
  return { command, advice, reasons: reasons.length > 0 ? unique(reasons) : [NOTHING_BETTER] };
}

/** What `tactical` would do in this seat, and why. */
export function hintFor(view: BattleView, luck: Random): Hint<Command> {
  const { command, course } = decisionFor(view, luck);
  if (!isAction(command)) return hintOf(command, answerInWords(view, command), aboutAnswer(view, command));
  const unit = unitOf(view, command.unit);
  const deed = course ?? deedOf(view, unit, command);
  return hintOf(command, courseInWords(view, unit, deed), aboutCourse(view, unit, deed));
}
