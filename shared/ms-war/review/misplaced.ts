import { cardsIn, SEATS, sideOf } from '../../cards/board';
import type { Copy } from '../../cards/copy';
import { type Board, isFaceUp, ZONES } from '../board';
import type { DuelView } from '../view';

export const isListed = (board: Board, { seat, card }: Copy): boolean =>
  card === null || Object.hasOwn(sideOf(board, seat).cards, card);

/** What a schema cannot see: whether the cards of a view agree with one another. It ends a sentence. */
export function whatIsMisplaced(view: DuelView): string | undefined {
  const all = SEATS.flatMap((seat) =>
    ZONES.flatMap((zone) => cardsIn(view, seat, zone).map((laid) => ({ seat, zone, laid }))),
  );
  const linked = [...view.chain.map(({ from }) => from), ...(view.prompt?.about ? [view.prompt.about] : [])];
  const shown = all.filter(({ zone, laid }) => view.viewer === 'everyone' || isFaceUp(zone, laid));
  const byId = new Map(all.map(({ laid }) => [laid.id, laid]));

  if (byId.size < all.length) return 'two cards have the same id.';
  if (all.some(({ seat, laid }) => laid.seat !== seat)) return 'a card lies on the wrong side.';
  if ([...shown.map(({ laid }) => laid), ...linked].some(({ card }) => card === null))
    return 'a card that should be shown has no face.';
  const stranger = [...byId.values(), ...linked].find((copy) => !isListed(view, copy));
  if (stranger) return `the card ${stranger.card} is not in its side’s list.`;
  const isTop = (id: number) => byId.has(id) && (byId.get(id)?.under ?? byId.get(id)?.flies) === undefined;
  const isHeld = all.every(({ laid }) => [laid.flies, laid.under].every((id) => id === undefined || isTop(id)));
  return isHeld ? undefined : 'a card is with an M.S. that is not there.';
}
