import type { Seat } from '../engine/game';
import { present } from '../engine/present';
import { counted, listed } from '../engine/words';
import { cardsIn, type CardSide, locate, nameOf, sideOf, type Zoning } from './board';
import { bare, type Copy } from './copy';
import { type Dealer, show } from './play';

export interface Place<Zone extends string> {
  zone: Zone;
  /** Whose zone it is. The cards' owner's, unless given. */
  holder?: Seat;
  faceDown?: true;
  bottom?: true;
}

/** Makes the log's sentence from the names of the cards, or from their count if they are hidden. */
export type Telling = (what: string) => string;

/** The ways to handle a game's cards that keep its secrets. All that a `Laid` adds to a `Copy` must be optional. */
export function handling<Zone extends string, Laid extends Copy>(zoning: Zoning<Zone, Laid>) {
  const { deck, hand, field, isFaceUp, isKnownTo } = zoning;
  type Play = Dealer<Zone, CardSide<Zone, Laid>>;

  function mix(play: Play, seat: Seat, zone: Zone, text: string): void {
    const { zones } = sideOf(play.state, seat);
    zones[zone] = play.shuffle(zones[zone]).map((laid) => ({ ...laid, id: play.state.nextId++ }));
    play.emit({ type: 'shuffled', seat, text, cards: [], to: zone });
  }

  const shuffleDeck = (play: Play, seat: Seat): void =>
    mix(play, seat, deck, `${sideOf(play.state, seat).name} shuffles.`);

  /** A hand that has taken in a card which everyone saw is mixed, so that no id says which one that is. */
  const mixHand = (play: Play, seat: Seat): void => mix(play, seat, hand, '');

  /** The one way that cards change zones. They all go to one seat's zone, in the order given. */
  function move(play: Play, copies: Copy[], place: Place<Zone>, telling: Telling | null): Laid[] {
    const board = play.state;
    if (!copies[0]) return [];
    const { zone, holder: seat = copies[0].seat, faceDown, bottom } = place;
    const moves = copies.map(({ id }) => {
      const { laid, zone: from, holder } = present(locate(board, id), 'a card to move');
      const pile = cardsIn(board, holder, from);
      pile.splice(pile.indexOf(laid), 1);
      const staysInPlay = field.includes(from) && field.includes(zone);
      const landed = staysInPlay ? laid : ({ ...bare(laid), ...(faceDown && { faceDown }) } as Laid);
      const [wasSeen, isSeen] = [isFaceUp(from, laid), isFaceUp(zone, landed)];
      if (wasSeen && !isSeen) landed.id = board.nextId++;
      const isLearned = (isSeen && !wasSeen) || (isKnownTo(seat, zone, landed) && !isKnownTo(seat, from, laid));
      if (isLearned) board.revealed = true;
      cardsIn(board, seat, zone)[bottom ? 'unshift' : 'push'](landed);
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
    const text = telling ? `${sideOf(board, seat).name} ${telling(what)}` : '';
    play.emit({ type: 'moved', seat, text, cards, to: zone });
    if (zone === hand && moves.some(({ wasSeen }) => wasSeen)) mixHand(play, seat);
    return moves.map(({ landed }) => landed);
  }

  return { move, mix, shuffleDeck, mixHand };
}
