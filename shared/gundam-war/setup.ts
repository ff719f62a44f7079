import { cardsIn, faceOf, opponentOf, SEATS } from '../cards/board';
import { narrate, reveal } from '../cards/play';
import { choice, menu } from '../cards/prompts';
import { freshSide, rollOff } from '../cards/setup';
import type { Seat } from '../engine/game';
import { ZONING } from './board';
import type { WarTerms } from './deck';
import { draw, move, shuffleNation } from './piles';
import type { Play, Procedure, SetupFrame, Vocabulary, WarState } from './play';

export const OPENING_HAND = 6;
export const MOST_MULLIGANS = 3;

export const freshWar = ({ decks, chooser }: WarTerms): WarState => ({
  sides: decks.map((deck, seat) => ({ ...freshSide(deck, seat, ZONING), tallies: {}, allowances: [], plays: [] })),
  turn: 0,
  seat: 0,
  phase: 'set-up',
  stage: 'start',
  cut: [],
  waiting: [],
  due: [],
  delayed: [],
  history: { losses: [], squads: [] },
  clock: 1,
  result: null,
  stack: [{ kind: 'setup', at: 'shuffle', seat: chooser ?? null, redrawn: false, mulligans: 0 }],
  nextId: 1,
  shown: decks.map(() => []),
});

function start(play: Play, seat: Seat): 'deal' {
  play.state.seat = seat;
  narrate(play, 'note', seat, 'goes first.');
  return 'deal';
}

function redraw(play: Play, seat: Seat, count: number): 'mulligan' {
  move(play, [...cardsIn(play.state, seat, 'hand')], { zone: 'nation' }, () => 'puts the hand back.');
  shuffleNation(play, seat);
  draw(play, [seat], count);
  return 'mulligan';
}

const option = choice<Vocabulary, SetupFrame>;

export const setup: Procedure<SetupFrame> = {
  shuffle(play, { seat }) {
    for (const each of SEATS) shuffleNation(play, each);
    return seat === null ? start(play, rollOff(play)) : 'first-player';
  },

  /** gwar.setup-rematch */
  'first-player': menu<Vocabulary, SetupFrame>((_, frame) => {
    const seat = frame.seat ?? 0;
    return {
      seat,
      kind: 'first-player',
      question: 'The loser of the last game chooses who starts. Whoever does skips their first draw.',
      offers: [
        option('first', 'Go first', (play) => start(play, seat)),
        option('second', 'Go second', (play) => start(play, opponentOf(seat))),
      ],
    };
  }),

  deal(play, frame) {
    draw(play, SEATS, OPENING_HAND);
    frame.seat = play.state.seat;
    return 'mulligan';
  },

  /** gwar.r-mulligan */
  mulligan: menu<Vocabulary, SetupFrame>((state, frame) => {
    const seat = frame.seat ?? 0;
    const [hand, smaller] = [cardsIn(state, seat, 'hand'), OPENING_HAND - frame.mulligans - 1];
    const mayRedraw = !frame.redrawn && frame.mulligans === 0 && hand.every((laid) => faceOf(state, laid).type !== 'g');
    const keep = option('keep', 'Keep this hand', (play) => {
      narrate(play, 'note', seat, 'keeps the hand.');
      Object.assign(frame, { seat: opponentOf(seat), redrawn: false, mulligans: 0 });
      if (seat === state.seat) return 'mulligan';
      play.call({ kind: 'turn', at: 'begin' });
      return 'done';
    });
    const noG = option('no-g', `Show that it has no G, and draw ${OPENING_HAND}`, (play) => {
      frame.redrawn = true;
      reveal(play, seat, hand, 'in a hand with no G');
      return redraw(play, seat, OPENING_HAND);
    });
    const normal = option('mulligan', `Shuffle it back, and draw ${smaller}`, (play) => {
      frame.mulligans++;
      return redraw(play, seat, smaller);
    });
    const offers = [keep, ...(mayRedraw ? [noG] : []), ...(frame.mulligans < MOST_MULLIGANS ? [normal] : [])];
    return { seat, kind: 'mulligan', question: 'Keep your hand, or take a mulligan.', offers };
  }),
};
