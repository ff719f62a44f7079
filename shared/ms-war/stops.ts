import { cardsIn, sideOf } from '../cards/board';
import { actionsIn } from '../cards/intents';
import { stopping } from '../cards/passing';
import type { Seat } from '../engine/game';
import type { Board } from './board';
import { linkIntents, usableBy } from './actions/linking';
import type { Moment, Play } from './play';

/** The moments at which a player can ask to be given priority. They always are after the opponent adds to the chain. */
export const STOPS = {
  'own-preliminary': 'After my Preliminary Phase',
  'own-battle': 'In each battle of my turn',
  'own-attack': 'After my Attack Phase',
  'own-strategic': 'After my Strategic Phase',
  'own-recuperation': 'After my Recuperation Phase',
  'their-preliminary': 'After their Preliminary Phase',
  'their-battle': 'In each battle of their turn',
  'their-attack': 'After their Attack Phase',
  'their-strategic': 'After their Strategic Phase',
  'their-recuperation': 'After their Recuperation Phase',
  'own-link': 'When they pass on my card',
  bluff: 'Even with nothing to play, so that passing tells nothing',
};

export type Stop = keyof typeof STOPS;

export const USUAL_STOPS: Stop[] = ['own-battle', 'their-battle', 'their-strategic', 'bluff'];

export const stopsAt = stopping<Stop>(USUAL_STOPS);

/** Anyone can see that it has nothing to play. */
const isPlainlyIdle = (board: Board, seat: Seat): boolean =>
  cardsIn(board, seat, 'hand').length === 0 && usableBy(board, seat).length === 0;

/** Unless a player gives up bluffing, the answer never depends on what their hand holds. */
export function wantsPriority(play: Play, seat: Seat, moment: Moment): boolean {
  const board = play.state;
  const top = board.chain.at(-1);
  if (sideOf(board, seat).passing) return false;
  if (play.asksEverything(seat)) return true;
  if (isPlainlyIdle(board, seat)) return false;
  if (!stopsAt(play, seat, 'bluff') && actionsIn(linkIntents(board, seat)).length === 0) return false;
  if (top) return top.seat !== seat || stopsAt(play, seat, 'own-link');
  return moment !== 'response' && stopsAt(play, seat, `${seat === board.seat ? 'own' : 'their'}-${moment}`);
}
