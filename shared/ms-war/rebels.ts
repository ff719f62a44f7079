import { faceOf, SEATS, sideOf, topOf } from '../cards/board';
import { narrate, reveal } from '../cards/play';
import { move } from './moving';
import type { Play } from './play';
import { checkForEnd } from './victory';

export const RISE_AT_EXPERIENCE = 4;
export const CARDS_REVEALED = 5;

/** mswar.r-rebel-trigger, mswar.r-rebel-reveal: once for each player, and never in the middle of an attack. */
export function riseIfDue(play: Play): void {
  const board = play.state;
  for (const seat of SEATS) {
    const side = sideOf(board, seat);
    if (board.result || board.fight || side.rebelsRisen || side.experience < RISE_AT_EXPERIENCE) continue;
    side.rebelsRisen = true;
    narrate(play, 'note', seat, 'faces a rebellion.');
    const revealed = topOf(play.state, seat, 'supply', CARDS_REVEALED);
    reveal(play, seat, revealed, 'from the top of the Supply Base');
    const rebels = revealed.filter((laid) => {
      const { type, keywords } = faceOf(board, laid);
      return type === 'ms' && !keywords.includes('unique');
    });
    move(play, rebels, { zone: 'rebels' }, (what) => `loses ${what} to the Rebel Forces.`);
    checkForEnd(play);
  }
}
