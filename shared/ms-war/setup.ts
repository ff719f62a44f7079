import { cardsIn, opponentOf, SEATS } from '../cards/board';
import { narrate } from '../cards/play';
import { choice, menu, picking } from '../cards/prompts';
import { freshSide, rollOff } from '../cards/setup';
import { type Laid, ZONING } from './board';
import type { DuelTerms } from './deck';
import { draw, move, shuffleSupply } from './moving';
import type { DuelState, Play, Procedure, SetupFrame, Vocabulary } from './play';

export const OPENING_HAND = 7;

export const freshDuel = ({ decks }: DuelTerms): DuelState => ({
  sides: decks.map((deck, seat) => ({ ...freshSide(deck, seat, ZONING), experience: 0, rebelsRisen: false })),
  turn: 0,
  seat: 0,
  phase: 'set-up',
  attacked: false,
  fight: null,
  chain: [],
  result: null,
  stack: [{ kind: 'setup', at: 'deal', seat: 0 }],
  nextId: 1,
  shown: decks.map(() => []),
});

export const setup: Procedure<SetupFrame> = {
  deal(play) {
    for (const seat of SEATS) shuffleSupply(play, seat);
    draw(play, SEATS, OPENING_HAND);
    return 'mulligan';
  },

  mulligan: picking<Vocabulary, SetupFrame, Laid>((state, frame) => ({
    seat: frame.seat,
    kind: 'mulligan',
    question: 'Keep your hand, or pick cards to shuffle back and draw again.',
    among: cardsIn(state, frame.seat, 'hand'),
    least: 0,
    most: cardsIn(state, frame.seat, 'hand').length,
    take(play, picked) {
      const { seat } = frame;
      if (picked.length === 0) narrate(play, 'note', seat, 'keeps the hand.');
      else {
        move(play, picked, { zone: 'supply' }, (what) => `puts ${what} back.`);
        shuffleSupply(play, seat);
        draw(play, [seat], picked.length);
      }
      frame.seat = opponentOf(seat);
      return seat === 0 ? 'mulligan' : 'roll';
    },
  })),

  roll(play, frame) {
    frame.seat = rollOff(play);
    return 'first-player';
  },

  'first-player': menu<Vocabulary, SetupFrame>((_, { seat }) => {
    const starting = (starter: number) => (play: Play) => {
      play.state.seat = starter;
      narrate(play, 'note', starter, 'goes first.');
      play.call({ kind: 'turn', at: 'begin' });
      return 'done' as const;
    };
    return {
      seat,
      kind: 'first-player',
      question: 'Choose who starts. Whoever does skips their first draw.',
      offers: [choice('first', 'Go first', starting(seat)), choice('second', 'Go second', starting(opponentOf(seat)))],
    };
  }),
};
