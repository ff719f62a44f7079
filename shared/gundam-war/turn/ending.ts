import { cardsIn, opponentOf, SEATS, sideOf } from '../../cards/board';
import { endIfWon } from '../../cards/play';
import { counted } from '../../engine/words';
import { TALLIES } from '../../formats/gundam-war/terms';
import { groupsAbroad } from '../battle/returning';
import { type Board, FIELD, type Laid } from '../board';
import { dropChanges } from '../field/changes';
import { moveGroups } from '../field/groups';
import type { Moment } from '../hooks';
import type { Play, Procedure, TurnFrame } from '../play';
import { SPECIALS, TALLY_RULES } from '../specials/all';
import { surveyOf } from '../survey';
import { react, release, trigger } from '../triggers';
import { windowOf } from '../window';

export const HAND_LIMIT = 6;

const allOnField = (board: Board): Laid[] =>
  SEATS.flatMap((seat) => FIELD.flatMap((zone) => cardsIn(board, seat, zone)));

function reactAt(play: Play, moment: Moment): void {
  react(play, surveyOf(play.state), moment);
  if (play.state.due.length + play.state.waiting.length > 0) play.call(windowOf('closed'));
}

const checkTallies = (play: Play): void =>
  endIfWon(play, (seat) => {
    const { name, tallies } = sideOf(play.state, opponentOf(seat));
    const fatal = TALLIES.find((tally) => (tallies[tally] ?? 0) >= (TALLY_RULES[tally].fatalAt ?? Infinity));
    return fatal && `${name} has ${counted(tallies[fatal] ?? 0, TALLY_RULES[fatal].name)}.`;
  });

function expire(board: Board): void {
  for (const laid of allOnField(board)) {
    for (const mark of ['damage', 'used', 'shield', 'spared', 'wentOut'] as const) delete laid[mark];
    if (laid.form && SPECIALS[laid.form].form?.lasts === 'turn') delete laid.form;
    dropChanges(laid, 'turn');
  }
  const lasting = TALLIES.filter((tally) => TALLY_RULES[tally].lasts === 'lasting');
  for (const side of board.sides) {
    side.tallies = Object.fromEntries(
      lasting.flatMap((tally) => (side.tallies[tally] ? [[tally, side.tallies[tally]]] : [])),
    );
    Object.assign(side, { allowances: [], plays: [] });
  }
}

type Ending = 'end' | 'after-effects' | 'last' | 'hand-limit' | 'expire' | 'pass';

/** Nobody may cut in at the end of a turn. */
export const ending: Pick<Procedure<TurnFrame>, Ending> = {
  end(play) {
    for (const laid of allOnField(play.state)) delete laid.damage;
    const survey = surveyOf(play.state);
    release(play, 'turn-end');
    trigger(
      play,
      survey,
      survey.field.filter(({ holder }) => holder === play.state.seat),
      'turn-end',
    );
    reactAt(play, 'turn-end');
    return 'after-effects';
  },

  'after-effects'(play) {
    checkTallies(play);
    reactAt(play, 'after-effects');
    return 'last';
  },

  last(play) {
    reactAt(play, 'last');
    return 'hand-limit';
  },

  /** gwar.r-hand-limit */
  'hand-limit'(play) {
    const { seat } = play.state;
    const count = cardsIn(play.state, seat, 'hand').length - HAND_LIMIT;
    if (count > 0) play.call({ kind: 'discard', at: 'offer', seat, count });
    return 'expire';
  },

  /** An effect may have sent a Unit out after the Return Step, and what expires may have been keeping one alive. */
  expire(play) {
    const survey = surveyOf(play.state);
    moveGroups(play, survey, groupsAbroad(survey), 'disposition');
    expire(play.state);
    play.call(windowOf('closed'));
    return 'pass';
  },

  pass({ state }) {
    for (const side of state.sides) side.passing = null;
    delete state.triggered;
    state.history = { losses: [], squads: [] };
    state.seat = opponentOf(state.seat);
    return 'begin';
  },
};
