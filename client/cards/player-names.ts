import { nameOf, sideOf } from '#shared/cards/board';
import type { Happening } from '#shared/cards/events';
import type { CardView } from '#shared/cards/view';
import type { Seat } from '#shared/engine/game';
import { usePlayback } from '../session/playback';
import { useSession } from '../session/session';
import { nameAt } from '../ui/seat-names';

/** As the top bar has it. The rules know a side only by its deck's name. */
export function playerName(view: CardView, seat: Seat): string {
  const seats = useSession.getState().table?.seats ?? usePlayback.getState().replay?.record.seats;
  return seats ? nameAt(seats, seat) : sideOf(view, seat).name;
}

/** The event's sentence, with this name in place of the deck's if that is what it opens with. */
export function toldOf(player: string, view: CardView, { seat, text, cards }: Happening): string {
  const deck = sideOf(view, seat).name;
  const names = cards.filter(({ card }) => card !== null).map((copy) => nameOf(view, copy));
  // A card's name may open with its deck's.
  const isAboutCard = names.some((name) => name.length >= deck.length && text.startsWith(`${name} `));
  return text.startsWith(`${deck} `) && !isAboutCard ? player + text.slice(deck.length) : text;
}
