import { sideOf } from '../../cards/board';
import { bare } from '../../cards/copy';
import type { Seat } from '../../engine/game';
import { type Refusal, refuse } from '../../engine/refusal';
import type { Timing } from '../../formats/gundam-war/text';
import { type Board, isBattleStep } from '../board';
import { fitting, holds, outlookOf } from '../filters';
import type { Text } from '../hooks';
import type { Link } from '../link';
import { timingInWords } from '../names';
import type { Standing, Survey } from '../standing';
import { conditionInWords } from '../text/phrases';

/** gwar.timing-own-enemy */
export function whyNotNow(board: Board, seat: Seat, timing: Timing): string | undefined {
  const { turn, phase } = timing;
  const isPhase = phase === 'any' || phase === board.phase || (phase === 'battle' && isBattleStep(board.phase));
  const isTurn = !turn || (turn === 'own') === (seat === board.seat);
  return isPhase && isTurn ? undefined : `Its timing is: ${timingInWords(timing)}.`;
}

export const whyNoAllowance = (board: Board, seat: Seat, allowance: string | null | undefined): string | undefined =>
  allowance && sideOf(board, seat).allowances.includes(allowance)
    ? `You have already had this turn’s ${allowance} play.`
    : undefined;

export const whyCutIsOpen = ({ cut }: Board, what: string): string | undefined =>
  cut.length > 0 ? `${what} cannot cut in.` : undefined;

/** One way to aim a play: at one card, at some still to be picked, or at nothing. */
export interface Aiming {
  target?: Standing;
  among?: Standing[];
}

type Aimed = Pick<Text, 'if' | 'target' | 'accepts'>;

export function aimingsOf(
  survey: Survey,
  card: Standing,
  { if: condition, target: aim, accepts }: Aimed,
): Aiming[] | Refusal {
  if (condition && !holds(survey, outlookOf(card), condition))
    return refuse(`It works only if ${conditionInWords(condition)}.`);
  if (!aim) return [{}];
  const among = fitting(survey, outlookOf(card), aim).filter((each) => accepts?.(each) ?? true);
  if (among.length === 0) return refuse('It has no target.');
  // A card that is being played may add to the cost, so it is always named at once.
  return (aim.upTo ?? 1) > 1 && aim.in !== 'played' ? [{ among }] : among.map((target) => ({ target }));
}

export const linkFor = (
  card: Standing,
  deed: Aimed & Pick<Text, 'effects'>,
  { target }: Aiming,
): Omit<Link, 'kind' | 'label'> => ({
  seat: card.holder,
  from: bare(card.laid),
  self: card.id,
  targets: target ? [target.id] : [],
  effects: deed.effects,
  ...(deed.target && { aim: deed.target }),
  ...(deed.if && { if: deed.if }),
});
