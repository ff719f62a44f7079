import { cardsIn, faceOf } from '../cards/board';
import { discarding, searching } from '../cards/choosing';
import type { Filter } from '../formats/ms-war-card';
import { faceFits } from './filters';
import * as moving from './moving';
import type { Vocabulary } from './play';
import { checkForEnd } from './victory';

export const discard = discarding<Vocabulary>(moving.discard);

export const search = searching<Vocabulary, Filter>({
  deck: 'Supply Base',
  among: (state, seat, filter) =>
    cardsIn(state, seat, 'supply').filter((laid) => faceFits(faceOf(state, laid), filter)),
  keep(play, seat, found) {
    moving.move(play, found, { zone: 'hand' }, () => 'takes it into the hand.');
    if (found.length > 0) moving.mixHand(play, seat);
    moving.shuffleSupply(play, seat);
    checkForEnd(play);
  },
});
