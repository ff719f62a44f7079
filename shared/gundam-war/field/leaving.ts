import type { CopyId } from '../../cards/copy';
import type { Place, Telling } from '../../cards/moving';
import { type Board, isArea, isField, type Zone } from '../board';
import type { Link } from '../link';
import { move } from '../piles';
import type { Play } from '../play';
import { asPrinted, isA, setOnto, type Standing, type Survey } from '../standing';
import { trigger } from '../triggers';

const pendingOn = ({ cut, waiting, due, delayed }: Board): Link[] => [
  ...cut,
  ...waiting,
  ...due,
  ...delayed.map(({ link }) => link),
];

/** No unresolved effect is aimed at the card any more. */
export function untarget(board: Board, id: CopyId): void {
  for (const link of pendingOn(board))
    if (link.kind !== 'abolition') link.targets = link.targets.filter((each) => each !== id);
}

/** gwar.zone-reset: should it come back, it is another card. One that was being played is negated. */
function forget(board: Board, { id }: Standing): void {
  board.cut = board.cut.filter(({ kind, self, resolving }) => resolving || kind !== 'card' || self !== id);
  untarget(board, id);
  for (const link of pendingOn(board)) if (link.self === id) link.self = null;
}

/** Takes a card to a place off the Field. The cards that were set on it are abolished. */
export function send(play: Play, survey: Survey, card: Standing, place: Place<Zone>, telling: Telling | null): void {
  const board = play.state;
  const riders = setOnto(survey, card);
  if (card.laid.destroyed && place.zone === 'junkyard' && isArea(card.zone) && isA('unit', card))
    board.history.losses.push({ area: card.zone, total: card.total });
  forget(board, card);
  const [laid] = move(play, [card.laid], place, telling);
  if (laid && isField(card.zone) && place.zone === 'junkyard') {
    const wreck = asPrinted(board, { laid, zone: 'junkyard', holder: card.holder });
    trigger(play, survey, [{ ...wreck, abilities: card.abilities }], 'abolished');
  }
  for (const rider of riders) abolish(play, survey, rider);
}

export const abolish = (play: Play, survey: Survey, card: Standing): void =>
  send(play, survey, card, { zone: 'junkyard' }, (what) => `abolishes ${what}.`);
