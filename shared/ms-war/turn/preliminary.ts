import { cardsIn, faceOf } from '../../cards/board';
import { narrate } from '../../cards/play';
import { choice, menu, picking } from '../../cards/prompts';
import { battleOf } from '../battle';
import { allInPlay, inPlay, type Laid, suitsOf } from '../board';
import { openWindow } from '../chain';
import { turnCard } from '../effects';
import { addMaterials, draw, move, moveSuit } from '../moving';
import type { Play, Procedure, TurnFrame, Vocabulary } from '../play';
import { trigger } from '../triggers';

function close(play: Play): 'open-attack' {
  openWindow(play, 'preliminary');
  return 'open-attack';
}

const faceDownMaterials = ({ state }: Pick<Play, 'state'>) =>
  cardsIn(state, state.seat, 'factory').filter(({ faceDown }) => faceDown);

export const preliminary = {
  begin(play) {
    const board = play.state;
    const { seat } = board;
    Object.assign(board, { turn: board.turn + 1, phase: 'preliminary', attacked: false });
    narrate(play, 'turn', seat, `begins turn ${Math.ceil(board.turn / 2)}.`);
    for (const laid of [...cardsIn(board, seat, 'factory'), ...inPlay(board, seat)]) turnCard(laid, 'ready');
    const front = cardsIn(board, seat, 'front');
    for (const suit of suitsOf(board, seat).filter((laid) => front.includes(laid))) moveSuit(play, suit, 'dock');
    for (const laid of allInPlay(board))
      if (laid.seat === seat || faceOf(board, laid).type === 'battlefield') trigger(play, laid, 'turn-start', seat);
    return 'rebels';
  },

  /** mswar.r-rebel-timing */
  rebels(play) {
    for (const rebel of cardsIn(play.state, play.state.seat, 'rebels')) play.call(battleOf(rebel));
    return 'draw';
  },

  draw(play) {
    if (play.state.turn > 1) draw(play, [play.state.seat], 1);
    return 'material-down';
  },

  'material-down': menu<Vocabulary, TurnFrame>((state) => {
    const isLast = cardsIn(state, state.seat, 'supply').length === 1;
    return {
      seat: state.seat,
      kind: 'material-down',
      question: `Put the top card of the Supply Base into the Factory, face down?${isLast ? ' It is the last, so that loses the game.' : ''}`,
      offers: [
        choice('yes', 'Add a Material', (play) => {
          addMaterials(play, [state.seat], 1);
          return 'offer-up';
        }),
        choice('no', 'Leave it', () => 'offer-up'),
      ],
    };
  }),

  'offer-up': (play) => (cardsIn(play.state, play.state.seat, 'hand').length > 0 ? 'material-up' : close(play)),

  'material-up': picking<Vocabulary, TurnFrame, Laid>((state) => ({
    seat: state.seat,
    kind: 'material-up',
    question: 'Put a card from the hand into the Factory, face up, or none.',
    among: cardsIn(state, state.seat, 'hand'),
    least: 0,
    most: 1,
    take(play, picked) {
      move(play, picked, { zone: 'factory' }, (what) => `puts ${what} into the Factory.`);
      return picked.length > 0 && faceDownMaterials(play).length > 0 ? 'material-take' : close(play);
    },
  })),

  'material-take': picking<Vocabulary, TurnFrame, Laid>((state) => ({
    seat: state.seat,
    kind: 'material-take',
    question: 'Take a face-down Material into the hand, or none.',
    among: faceDownMaterials({ state }),
    least: 0,
    most: 1,
    take(play, picked) {
      move(play, picked, { zone: 'hand' }, () => 'takes a face-down Material into the hand.');
      return close(play);
    },
  })),
} satisfies Partial<Procedure<TurnFrame>>;
