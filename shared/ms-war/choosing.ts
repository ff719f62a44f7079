import { picking } from '../cards/prompts';
import { counted } from '../engine/words';
import { cardsIn, faceOf, type Laid } from './board';
import { reveal } from './effects';
import { faceFits } from './filters';
import { discard, mixHand, move, shuffleSupply } from './moving';
import { type DiscardFrame, narrate, type Procedure, type SearchFrame, type Vocabulary } from './play';
import { checkForEnd } from './victory';

export const discarding: Procedure<DiscardFrame> = {
  offer(play, { seat, count }) {
    const hand = cardsIn(play.state, seat, 'hand');
    if (hand.length > 1 && (hand.length > count || play.asksEverything(seat))) return 'pick';
    discard(play, [...hand]);
    return 'done';
  },

  pick: picking<Vocabulary, DiscardFrame, Laid>((state, { seat, count }) => ({
    seat,
    kind: 'discard',
    question: `Discard ${counted(Math.min(count, cardsIn(state, seat, 'hand').length), 'card')}.`,
    among: cardsIn(state, seat, 'hand'),
    least: count,
    most: count,
    ordered: true,
    take(play, picked) {
      discard(play, picked);
      return 'done';
    },
  })),
};

/** It is asked even if nothing fits, as skipping it would tell the opponent so. */
export const searching: Procedure<SearchFrame> = {
  pick: picking<Vocabulary, SearchFrame, Laid>((state, { seat, filter }) => ({
    seat,
    kind: 'search',
    question: 'Take a card from the Supply Base, or none.',
    among: cardsIn(state, seat, 'supply').filter((laid) => faceFits(faceOf(state, laid), filter)),
    least: 0,
    most: 1,
    take(play, picked) {
      if (picked.length === 0) narrate(play, 'note', seat, 'searches the Supply Base, and takes nothing.');
      else {
        reveal(play, seat, picked, 'from the Supply Base');
        move(play, picked, { zone: 'hand' }, () => 'takes it into the hand.');
        mixHand(play, seat);
      }
      shuffleSupply(play, seat);
      checkForEnd(play);
      return 'done';
    },
  })),
};
