import { cardsIn, nameOf, opponentOf } from '../../cards/board';
import { offering } from '../../cards/intents';
import { isHurrying, passOffers } from '../../cards/passing';
import { tell } from '../../cards/play';
import { choice, menu } from '../../cards/prompts';
import { refuse } from '../../engine/refusal';
import { deployIntents } from '../actions/deploying';
import { linkIntents } from '../actions/linking';
import { battleOf } from '../battle';
import { allInPlay, type Board, dockedSuits, type Phase, suitsOf } from '../board';
import { openWindow } from '../chain';
import { expire } from '../changes';
import { recycle } from '../moving';
import { type Action, intent, type Intent, type Play, type Procedure, type TurnFrame, type Vocabulary } from '../play';
import { riseIfDue } from '../rebels';
import { stopsAt } from '../stops';
import { preliminary } from './preliminary';

export const HAND_LIMIT = 8;

type At = TurnFrame['at'];

function enter(play: Play, phase: Phase): void {
  play.state.phase = phase;
  tell(play, 'phase', play.state.seat, '');
}

const AFTER = { attack: 'open-strategy', strategic: 'open-recuperation', recuperation: 'end' } as const;

/** mswar.timing-phase-end */
function close(play: Play, phase: keyof typeof AFTER): At {
  openWindow(play, phase);
  return AFTER[phase];
}

function attackIntents(board: Board): Intent[] {
  const docked = dockedSuits(board, board.seat);
  return suitsOf(board, board.seat).map((suit) => {
    if (board.phase !== 'attack') return intent('attack', suit, refuse('The Attack Phase is over.'));
    if (!docked.includes(suit)) return intent('attack', suit, refuse('Only an M.S. on the M.S. Dock can attack.'));
    function take(play: Play): void {
      play.state.attacked = true;
      play.call(battleOf(suit));
    }
    return intent('attack', suit, [
      { command: { type: 'attack', card: suit.id }, label: `Attack with ${nameOf(board, suit)}`, take },
    ]);
  });
}

/** All that the turn player can do in a phase of their own, with nothing on the chain. */
function ownPhase(board: Board, phase: 'attack' | 'strategic', next: At, passLabel: string) {
  const { seat } = board;
  function then(play: Play, { links }: Action): At {
    if (links) openWindow(play, 'response');
    return next;
  }
  return offering<Vocabulary, TurnFrame>(
    [...linkIntents(board, seat), ...deployIntents(board, seat, 'open'), ...attackIntents(board)],
    then,
    passOffers<Vocabulary, TurnFrame>(seat, { once: passLabel, 'turn-end': 'Pass to the end of the turn' }, (play) =>
      close(play, phase),
    ),
  );
}

export const turn: Procedure<TurnFrame> = {
  ...preliminary,

  /** mswar.attack-first-turn */
  'open-attack'(play) {
    const board = play.state;
    if (board.turn <= 2 && dockedSuits(board, board.seat).length === 0) return 'open-strategy';
    enter(play, 'attack');
    return 'next-attack';
  },

  'next-attack'(play) {
    const board = play.state;
    const hasAChoice = dockedSuits(board, board.seat).length > 0 || stopsAt(play, board.seat, 'own-attack');
    return hasAChoice && !isHurrying(board) ? 'attack' : close(play, 'attack');
  },

  attack: menu<Vocabulary, TurnFrame>((state) => ({
    seat: state.seat,
    kind: 'attack',
    question: 'Attack with an M.S., or go on to the Strategic Phase.',
    ...ownPhase(state, 'attack', 'next-attack', state.attacked ? 'No more attacks' : 'No attack'),
  })),

  'open-strategy'(play) {
    enter(play, 'strategic');
    return 'next-strategy';
  },

  'next-strategy'(play) {
    riseIfDue(play);
    return isHurrying(play.state) ? close(play, 'strategic') : 'strategy';
  },

  strategy: menu<Vocabulary, TurnFrame>((state) => ({
    seat: state.seat,
    kind: 'strategy',
    question: 'Play cards and move Pilots, then end the Strategic Phase.',
    ...ownPhase(state, 'strategic', 'next-strategy', 'End the phase'),
  })),

  /** mswar.r-recuperation */
  'open-recuperation'(play) {
    const { seat, attacked } = play.state;
    if (attacked) return 'end';
    enter(play, 'recuperation');
    const count = cardsIn(play.state, seat, 'hand').length - HAND_LIMIT;
    if (count > 0) play.call({ kind: 'discard', at: 'offer', seat, count });
    return 'offer-recycle';
  },

  'offer-recycle': (play) =>
    cardsIn(play.state, play.state.seat, 'dry-dock').length > 0 ? 'recycle' : close(play, 'recuperation'),

  recycle: menu<Vocabulary, TurnFrame>((state) => {
    const top = cardsIn(state, state.seat, 'dry-dock').at(-1);
    return {
      seat: state.seat,
      kind: 'recycle',
      question: `Put ${top ? nameOf(state, top) : 'the top card'} from the Dry Dock under the Supply Base?`,
      offers: [
        choice('yes', 'Put it back', (play) => {
          recycle(play, state.seat, 1);
          return close(play, 'recuperation');
        }),
        choice('no', 'Leave it', (play) => close(play, 'recuperation')),
      ],
    };
  }),

  end({ state }) {
    expire(state, 'turn');
    for (const laid of allInPlay(state)) delete laid.used;
    delete state.triggered;
    for (const side of state.sides) side.passing = null;
    state.seat = opponentOf(state.seat);
    return 'begin';
  },
};
