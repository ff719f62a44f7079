import { cardsIn, opponentOf } from '#shared/cards/board';
import type { Zone } from '#shared/ms-war/board';
import { ZONE_NAMES } from '#shared/ms-war/names';
import type { DuelView } from '#shared/ms-war/view';
import type { ListedZone } from '../card-list';
import { ownSeat, whose } from './naming';

const SPREAD: Zone[] = ['hand', 'dock', 'front', 'battlefield', 'rebels'];
const PILED: Zone[] = ['factory', 'dry-dock', 'supply', 'defunct'];

/** Every zone, in the order in which a player would want them read out. */
export function zonesOf(view: DuelView): ListedZone[] {
  const near = ownSeat(view) ?? 0;
  return [SPREAD, PILED].flatMap((zones) =>
    [near, opponentOf(near)].flatMap((seat) =>
      zones.map((zone): ListedZone => {
        const cards = cardsIn(view, seat, zone).filter(({ under }) => under === undefined);
        const shows = cards.every(({ card }) => card === null) ? 'size' : zones === PILED ? 'pile' : 'cards';
        return { seat, zone, name: `${whose(view, seat)} ${ZONE_NAMES[zone]}`, cards, shows };
      }),
    ),
  );
}
