import { menu, picking } from '../cards/prompts';
import { range } from '../engine/collections';
import { choice } from './actions/offers';
import { cardsIn, type Laid, opponentOf, SEATS, type Side, ZONES } from './board';
import type { DuelTerms, Loadout } from './deck';
import { draw, move, shuffleSupply } from './moving';
import { type DuelState, narrate, type Play, type Procedure, type SetupFrame, type Vocabulary } from './play';

export const OPENING_HAND = 7;

/** The cards have no ids until they are shuffled. */
function freshSide({ name, lines }: Loadout, seat: number): Side {
  const empty = Object.fromEntries(ZONES.map((zone) => [zone, [] as Laid[]])) as Side['zones'];
  const supply = lines.flatMap(({ card, count }) => range(count).map(() => ({ id: 0, seat, card: card.number })));
  return {
    name,
    cards: Object.fromEntries(lines.map(({ card, custom }) => [card.number, { ...card, custom }])),
    zones: { ...empty, supply },
    experience: 0,
    rebelsRisen: false,
    passing: null,
  };
}

export const freshDuel = ({ decks }: DuelTerms): DuelState => ({
  sides: decks.map(freshSide),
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

function rollForChoice(play: Play, seat: number): number {
  const faces = play.dice.roll(1);
  const plain = { marks: ['plain' as const], needs: [null] };
  play.emit({ type: 'roll', seat, unit: null, purpose: 'First player', faces, ...plain, outcome: `${faces[0]}` });
  return faces[0] ?? 0;
}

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
    const [first, second] = [rollForChoice(play, 0), rollForChoice(play, 1)];
    frame.seat = Number(second > first);
    return first === second ? 'roll' : 'first-player';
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
