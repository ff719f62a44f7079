import type { Copy } from '../cards/copy';
import { counted, listed } from '../engine/words';
import type { Seat } from '../engine/game';
import { present } from '../engine/present';
import { bare, cardsIn, isFaceUp, type Laid, locate, nameOf, sideOf, type Zone } from './board';
import { type Play, show } from './play';
import { checkForEnd } from './victory';

export interface Place {
  zone: Zone;
  faceDown?: true;
  bottom?: true;
}

/** Makes the log's sentence from the names of the cards, or from their count if they are hidden. */
export type Telling = (what: string) => string;

type Dealer = Omit<Play, 'call'>;

const renumbered = ({ state }: Dealer, { seat, card }: Copy): Laid => ({ id: state.nextId++, seat, card });

function mix(play: Dealer, seat: Seat, zone: 'supply' | 'hand'): void {
  const { zones } = sideOf(play.state, seat);
  zones[zone] = play.shuffle(zones[zone]).map((laid) => renumbered(play, laid));
}

export function shuffleSupply(play: Dealer, seat: Seat): void {
  mix(play, seat, 'supply');
  const text = `${sideOf(play.state, seat).name} shuffles.`;
  play.emit({ type: 'shuffled', seat, text, cards: [], to: 'supply' });
}

/** A hand that has taken in a card which everyone saw is mixed, so that no id says which one that is. */
export function mixHand(play: Play, seat: Seat): void {
  mix(play, seat, 'hand');
  play.emit({ type: 'shuffled', seat, text: '', cards: [], to: 'hand' });
}

const IN_PLAY: Zone[] = ['dock', 'front'];

/** The one way that cards change zones. They are all one seat's, and go in the order given. */
export function move(play: Play, copies: Copy[], { zone, faceDown, bottom }: Place, telling: Telling | null): Laid[] {
  const board = play.state;
  const [first] = copies;
  if (!first) return [];
  const moves = copies.map(({ id }) => {
    const { laid, zone: from } = present(locate(board, id), 'a card to move');
    const pile = cardsIn(board, laid.seat, from);
    pile.splice(pile.indexOf(laid), 1);
    const landed: Laid =
      IN_PLAY.includes(from) && IN_PLAY.includes(zone) ? laid : { ...bare(laid), ...(faceDown && { faceDown }) };
    const [wasSeen, isSeen] = [isFaceUp(from, laid), isFaceUp(zone, landed)];
    if (wasSeen && !isSeen) landed.id = board.nextId++;
    if (from === 'supply' || (isSeen && !wasSeen)) board.revealed = true;
    cardsIn(board, laid.seat, zone)[bottom ? 'unshift' : 'push'](landed);
    return { landed, was: id, wasSeen, isPublic: wasSeen || isSeen };
  });

  const seen = moves.filter(({ isPublic }) => isPublic).map(({ landed }) => landed);
  show(play, seen);
  const what =
    seen.length === moves.length ? listed(seen.map((laid) => nameOf(board, laid))) : counted(moves.length, 'card');
  const cards = moves.map(({ landed, was, isPublic }) => ({
    ...bare(landed),
    ...(!isPublic && { card: null }),
    ...(was !== landed.id && { was }),
  }));
  const text = telling ? `${sideOf(board, first.seat).name} ${telling(what)}` : '';
  play.emit({ type: 'moved', seat: first.seat, text, cards, to: zone });
  if (zone === 'hand' && moves.some(({ wasSeen }) => wasSeen)) mixHand(play, first.seat);
  return moves.map(({ landed }) => landed);
}

/** The top card first. */
export const topOf = (play: Play, seat: Seat, zone: Zone, count: number): Laid[] =>
  cardsIn(play.state, seat, zone).toReversed().slice(0, count);

/** Several seats take their cards in step, and stop when the first of them runs out (mswar.r-game-end). */
function fromSupply(play: Play, seats: Seat[], count: number, place: Place, telling: Telling): void {
  if (play.state.result) return;
  const taken = Math.min(count, ...seats.map((seat) => cardsIn(play.state, seat, 'supply').length));
  for (const seat of seats) move(play, topOf(play, seat, 'supply', taken), place, telling);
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
    topOf(play, seat, 'dry-dock', count),
    { zone: 'supply', bottom: true },
    (what) => `puts ${what} under the Supply Base.`,
  );

/** An M.S. goes between the Dock and the M.S. Battlefield with its Pilot and its Upgrade stack. */
export function moveSuit(play: Play, suit: Laid, zone: 'dock' | 'front'): void {
  const stack = IN_PLAY.flatMap((from) => cardsIn(play.state, suit.seat, from)).filter((laid) =>
    [laid.id, laid.flies, laid.under].includes(suit.id),
  );
  move(play, stack, { zone }, null);
}
