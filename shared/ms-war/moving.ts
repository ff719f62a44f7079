import { cardsIn, topOf } from '../cards/board';
import type { Copy } from '../cards/copy';
import { handling, type Place, type Telling } from '../cards/moving';
import type { Seat } from '../engine/game';
import { type Laid, type Zone, ZONING } from './board';
import type { Play } from './play';
import { checkForEnd } from './victory';

export const { move, shuffleDeck: shuffleSupply, mixHand } = handling(ZONING);

/** Several seats take their cards in step, and stop when the first of them runs out (mswar.r-game-end). */
function fromSupply(play: Play, seats: Seat[], count: number, place: Place<Zone>, telling: Telling): void {
  if (play.state.result) return;
  const taken = Math.min(count, ...seats.map((seat) => cardsIn(play.state, seat, 'supply').length));
  for (const seat of seats) move(play, topOf(play.state, seat, 'supply', taken), place, telling);
  checkForEnd(play);
}

export const draw = (play: Play, seats: Seat[], count: number): void =>
  fromSupply(play, seats, count, { zone: 'hand' }, (what) => `draws ${what}.`);

/** mswar.r-damage-destination */
export const loseSupply = (play: Play, seats: Seat[], count: number): void =>
  fromSupply(play, seats, count, { zone: 'dry-dock' }, (what) => `loses ${what} from the Supply Base.`);

export const addMaterials = (play: Play, seats: Seat[], count: number): void =>
  fromSupply(
    play,
    seats,
    count,
    { zone: 'factory', faceDown: true },
    (what) => `puts ${what} into the Factory, face down.`,
  );

export const discard = (play: Play, copies: Copy[]): void =>
  void move(play, copies, { zone: 'dry-dock' }, (what) => `discards ${what}.`);

export const recycle = (play: Play, seat: Seat, count: number): void =>
  void move(
    play,
    topOf(play.state, seat, 'dry-dock', count),
    { zone: 'supply', bottom: true },
    (what) => `puts ${what} under the Supply Base.`,
  );

/** An M.S. goes between the Dock and the M.S. Battlefield with its Pilot and its Upgrade stack. */
export function moveSuit(play: Play, suit: Laid, zone: 'dock' | 'front'): void {
  const stack = ZONING.field
    .flatMap((from) => cardsIn(play.state, suit.seat, from))
    .filter((laid) => [laid.id, laid.flies, laid.under].includes(suit.id));
  move(play, stack, { zone }, null);
}
