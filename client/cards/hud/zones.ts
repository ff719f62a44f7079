import { opponentOf } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import type { CardView } from '#shared/cards/view';
import type { Seat } from '#shared/engine/game';
import type { ListedZone } from './card-list';
import { ownSeat, whose } from './naming';

interface Listing<Zone extends string> {
  spread: Zone[];
  piled: Zone[];
  names: Record<Zone, string>;
  cardsOf(seat: Seat, zone: Zone): Copy[];
}

/** Every zone, in the order in which a player would want them read out. */
export function listZones<Zone extends string>(
  view: CardView,
  { spread, piled, names, cardsOf }: Listing<Zone>,
): ListedZone[] {
  const near = ownSeat(view) ?? 0;
  return [spread, piled].flatMap((zones) =>
    [near, opponentOf(near)].flatMap((seat) =>
      zones.map((zone): ListedZone => {
        const cards = cardsOf(seat, zone);
        const shows = cards.every(({ card }) => card === null) ? 'size' : zones === piled ? 'pile' : 'cards';
        return { seat, zone, name: `${whose(view, seat)} ${names[zone]}`, cards, shows };
      }),
    ),
  );
}
