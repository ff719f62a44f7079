import { range } from '../engine/collections';
import type { Seat } from '../engine/game';
import type { CardSide, Printed, Zoning } from './board';
import type { Copy } from './copy';
import type { Loadout } from './deck';
import type { Dealer } from './play';

/** The cards have no ids until they are shuffled. */
export function freshSide<Zone extends string, Laid extends Copy, Card extends Printed>(
  { name, lines }: Loadout<Card>,
  seat: Seat,
  { zones, deck }: Zoning<Zone, Laid>,
): CardSide<Zone, Laid, Card> {
  const copies = lines.flatMap(({ card, count }) => range(count).map(() => ({ id: 0, seat, card: card.number })));
  return {
    name,
    cards: Object.fromEntries(lines.map(({ card, custom }) => [card.number, { ...card, custom }])),
    zones: Object.fromEntries(zones.map((zone) => [zone, zone === deck ? copies : []])) as Record<Zone, Laid[]>,
    passing: null,
  };
}

function rollOne(play: Dealer, seat: Seat): number {
  const faces = play.dice.roll(1);
  const plain = { marks: ['plain' as const], needs: [null] };
  play.emit({ type: 'roll', seat, unit: null, purpose: 'First player', faces, ...plain, outcome: `${faces[0]}` });
  return faces[0] ?? 0;
}

/** Both roll a die until one has the higher. */
export function rollOff(play: Dealer): Seat {
  const [first, second] = [rollOne(play, 0), rollOne(play, 1)];
  return first === second ? rollOff(play) : Number(second > first);
}
