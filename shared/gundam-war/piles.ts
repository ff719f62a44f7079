import { cardsIn, opponentOf, sideOf, topOf } from '../cards/board';
import type { Copy } from '../cards/copy';
import { handling, type Telling } from '../cards/moving';
import { endIfWon } from '../cards/play';
import type { Seat } from '../engine/game';
import { type Zone, ZONING } from './board';
import type { Play } from './play';

export const { move, shuffleDeck: shuffleNation, mixHand, mix } = handling(ZONING);

/** gwar.lose-nation. It is checked whenever a card leaves a Nation. */
export const checkForEnd = (play: Play): void =>
  endIfWon(play, (seat) => {
    const { name, zones } = sideOf(play.state, opponentOf(seat));
    return zones.nation.length === 0 ? `The Nation of ${name} is empty.` : undefined;
  });

/** Several seats take their cards in step, and stop when the first of them runs out (gwar.r-both-lose). */
export function fromNation(play: Play, seats: Seat[], count: number, zone: Zone, telling: Telling): void {
  if (play.state.result) return;
  const taken = Math.min(count, ...seats.map((seat) => cardsIn(play.state, seat, 'nation').length));
  for (const seat of seats) move(play, topOf(play.state, seat, 'nation', taken), { zone }, telling);
  checkForEnd(play);
}

export const draw = (play: Play, seats: Seat[], count: number): void =>
  fromNation(play, seats, count, 'hand', (what) => `draws ${what}.`);

export const damageNation = (play: Play, seats: Seat[], count: number): void =>
  fromNation(play, seats, count, 'lost', (what) => `loses ${what} from the Nation.`);

/** gwar.r-resource */
export const payResource = (play: Play, seat: Seat, count: number): void =>
  fromNation(play, [seat], count, 'lost', (what) => `pays ${what} as Resource.`);

export const recover = (play: Play, seat: Seat, count: number): void =>
  void move(play, topOf(play.state, seat, 'lost', count), { zone: 'nation' }, (what) => `recovers ${what}.`);

export const discard = (play: Play, copies: Copy[]): void =>
  void move(play, copies, { zone: 'junkyard' }, (what) => `discards ${what}.`);

/** A card may have been drawn from either pile before it was taken back. */
export function reshuffleUnseen(play: Omit<Play, 'call'>, seat: Seat): void {
  shuffleNation(play, seat);
  mix(play, seat, 'lost', '');
}
