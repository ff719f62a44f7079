import { cardsIn, faceOf, sideOf } from '../cards/board';
import { actionsIn } from '../cards/intents';
import { isHurrying, stopping } from '../cards/passing';
import type { Seat } from '../engine/game';
import { isRefusal } from '../engine/refusal';
import { AREAS } from '../formats/gundam-war/terms';
import { type Board, isBattleStep } from './board';
import type { Link } from './link';
import type { Intent, Play } from './play';
import { cardIntents } from './playing/cards';
import { type CardText, fieldTexts, openingsFor, textIntents } from './playing/texts';
import type { Survey } from './standing';
import { surveyOf } from './survey';

/** The Free Timings of a turn, in order. */
export const FREE_TIMINGS = {
  'after-reroll': 'After the reroll',
  'before-draw': 'Before the draw',
  'after-draw': 'After the draw',
  'after-disposition': 'Disposition Phase',
  'before-attack': 'Before the attack',
  'after-attack': 'After the attack',
  'before-defence': 'Before the defence',
  'after-defence': 'After the defence',
  'before-damage': 'Before damage',
  'after-damage': 'After damage',
  'before-return': 'Before the return',
  'after-return': 'After the return',
};

/** Stops that belong to no one timing. */
export const OTHER_STOPS = {
  texts: 'Whenever a text of mine on the Field has its moment',
  losses: 'Before a destroyed card is abolished',
  'their-g': 'When they play a G',
  'own-link': 'When they pass on my card',
  quiet: 'In the Battle Phase even if nobody has attacked',
  bluff: 'Even with nothing to play, so that passing tells nothing',
};

type FreeTiming = keyof typeof FREE_TIMINGS;
export type Stop = `${'own' | 'their'}-${FreeTiming}` | keyof typeof OTHER_STOPS;

/** A player is always asked in their own Disposition Phase, and after the opponent adds to a cut. */
export const STOPS = [
  ...['own', 'their'].flatMap((turn) => Object.keys(FREE_TIMINGS).map((timing) => `${turn}-${timing}`)),
  ...Object.keys(OTHER_STOPS),
].filter((stop) => stop !== 'own-after-disposition') as Stop[];

export const USUAL_STOPS: Stop[] = [
  'their-after-attack',
  'own-before-damage',
  'their-before-damage',
  'texts',
  'losses',
  'bluff',
];

export const stopsAt = stopping<Stop>(USUAL_STOPS);

export const intentsOf = (survey: Survey, seat: Seat): Intent[] => [
  ...cardIntents(survey, seat),
  ...textIntents(survey, seat),
];

export const isOwnDisposition = (board: Board, seat: Seat): boolean =>
  board.phase === 'disposition' && board.seat === seat && board.cut.length === 0;

/** The attack has been made, or not, and no Unit is out. */
export const isQuiet = (board: Board): boolean =>
  isBattleStep(board.phase) &&
  !(board.phase === 'attack' && board.stage === 'before') &&
  board.sides.every(({ zones }) => AREAS.every((area) => zones[area].length === 0));

function wantsToCutIn(play: Play, seat: Seat, top: Link): boolean {
  if (top.kind === 'abolition') return stopsAt(play, seat, 'losses');
  if (top.seat === seat) return stopsAt(play, seat, 'own-link');
  const isG = top.kind === 'card' && top.from !== null && faceOf(play.state, top.from).type === 'g';
  return !isG || stopsAt(play, seat, 'their-g');
}

/** A text for the whole Battle Phase has its moment just before its player's sortie. */
const hasItsMoment = ({ phase, stage, seat }: Board, { timing, card }: CardText): boolean =>
  timing.phase === 'battle'
    ? phase === 'attack' && (stage === 'before') === (seat === card.holder)
    : timing.phase !== 'any';

/** Unless a player gives up bluffing, the answer never depends on what their hand holds. */
export function wantsPriority(play: Play, seat: Seat): boolean {
  const board = play.state;
  if (isOwnDisposition(board, seat)) return !isHurrying(board);
  if (sideOf(board, seat).passing) return false;
  if (play.asksEverything(seat)) return true;

  const top = board.cut.at(-1);
  if (top ? !wantsToCutIn(play, seat, top) : isQuiet(board) && !stopsAt(play, seat, 'quiet')) return false;
  const isStop =
    top !== undefined ||
    stopsAt(play, seat, `${seat === board.seat ? 'own' : 'their'}-${board.stage}-${board.phase}` as Stop);
  if (!isStop && !stopsAt(play, seat, 'texts')) return false;

  const survey = surveyOf(board);
  const open = fieldTexts(survey, seat).filter(
    (text) => (isStop || hasItsMoment(board, text)) && !isRefusal(openingsFor(survey, text)),
  );
  const holdsCards = cardsIn(board, seat, 'hand').length + cardsIn(board, seat, 'hangar').length > 0;
  if (open.length === 0 && !(isStop && holdsCards)) return false;
  return stopsAt(play, seat, 'bluff') || actionsIn(intentsOf(survey, seat)).length > 0;
}
