import { cardsIn, opponentOf, sideOf } from '../cards/board';
import { endIfWon, narrate } from '../cards/play';
import type { Seat } from '../engine/game';
import { WINNING_EXPERIENCE } from './board';
import type { Play } from './play';

/** mswar.r-game-end: it is called after every card and point, and the first result stands. */
export function checkForEnd(play: Play): void {
  const board = play.state;
  endIfWon(play, (seat) => {
    const [own, other] = [sideOf(board, seat), opponentOf(seat)];
    if (own.experience >= WINNING_EXPERIENCE) return `${own.name} has ${WINNING_EXPERIENCE} War Experience Points.`;
    if (cardsIn(board, other, 'supply').length === 0)
      return `The Supply Base of ${sideOf(board, other).name} is empty.`;
    return undefined;
  });
}

/** Several seats score at the same instant. */
export function score(play: Play, seats: Seat[], amount: number): void {
  if (play.state.result) return;
  for (const seat of seats) {
    const side = sideOf(play.state, seat);
    side.experience = Math.max(0, Math.min(WINNING_EXPERIENCE, side.experience + amount));
    narrate(play, 'score', seat, `is at ${side.experience} of ${WINNING_EXPERIENCE} War Experience Points.`);
  }
  checkForEnd(play);
}
