import { cardsIn, SEATS } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import type { CardView } from '#shared/cards/view';
import { unique } from '#shared/engine/collections';
import { areaOf } from './mats';
import { CARD, type Pile, type Placed, type Playmats, type Tag } from './spread';
import { slotIn } from './zones';

export const pilesOf = (view: CardView, zones: readonly string[], playmats: Playmats): Pile[] =>
  SEATS.flatMap((seat) =>
    zones.map((zone) => ({
      key: `${zone} ${seat}`,
      pose: slotIn(areaOf(playmats, seat, zone)),
      count: cardsIn(view, seat, zone).length,
    })),
  );

/** The size of each pile that has cards, and of each hand that is hidden. */
export function countTags(piles: Pile[], cards: Placed[]): Tag[] {
  const onPiles = piles.flatMap(({ key, pose: { x, z, size }, count }): Tag[] =>
    count > 0 ? [{ key, at: { x, z: z + (CARD.height * size) / 2 }, text: `${count}`, tone: 'count' }] : [],
  );
  const besideHands = SEATS.flatMap((seat): Tag[] => {
    const hand = cards.filter((card) => card.seat === seat && card.zone === 'hand');
    const last = hand.at(-1);
    if (!last || last.face) return [];
    const { x, z, size } = last.pose;
    const at = { held: true as const, x: x + size + 26, z: z + Math.sign(size - z) * size * 0.36 };
    return [{ key: `hand ${seat}`, at, text: `${hand.length} in hand`, tone: 'count' }];
  });
  return [...onPiles, ...besideHands];
}

/** Numbers the cards whose effects wait to resolve. `name` is what the game calls such a queue. */
export const linkTags = (sources: (CopyId | undefined)[], name: string): Tag[] =>
  unique(sources.filter((card) => card !== undefined)).map((card) => ({
    key: `link ${card}`,
    at: { card, right: 0.05, down: -0.56 },
    text: sources.length > 1 ? sources.flatMap((each, place) => (each === card ? place + 1 : [])).join(', ') : name,
    tone: 'link',
  }));
