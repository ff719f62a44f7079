import { cardsIn, SEATS, sideOf } from '#shared/cards/board';
import type { Copy } from '#shared/cards/copy';
import type { Seat } from '#shared/engine/game';
import { isFaceUp, type Laid, type Zone } from '#shared/ms-war/board';
import type { DuelEvent } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';
import { type Framing, handPoses } from '../framing';
import type { Face, Placed, Playmats, Spread } from '../spread';
import { acted } from './acting';
import { arrowsFor, tagsFor } from './marks';
import { areaOf } from './playmats';
import { inChain, inFactory, inPile, inRank, inRebelRank, type Lying, slotIn } from './zones';

export interface Setting {
  near: Seat;
  framing: Framing;
  playmats: Playmats;
  faceOf(copy: Copy): Face | null;
}

const PILES = ['supply', 'dry-dock', 'defunct'] as const;

const isEvent = (view: DuelView, { seat, card }: Laid) =>
  card !== null && sideOf(view, seat).cards[card]?.type === 'event';

function waitingEvents(view: DuelView): Laid[] {
  // One that has only just been laid down is not yet a link.
  const placeOf = ({ id }: Laid) => view.chain.findIndex(({ from }) => from.id === id) + 1 || view.chain.length + 1;
  return SEATS.flatMap((seat) => cardsIn(view, seat, 'front'))
    .filter((laid) => isEvent(view, laid))
    .toSorted((a, b) => placeOf(a) - placeOf(b));
}

function placeCards(view: DuelView, { near, framing, playmats, faceOf }: Setting): Placed[] {
  const placed = (zone: Zone, lying: Lying[]): Placed[] =>
    lying.map(({ laid, ...lie }) => ({
      ...lie,
      id: laid.id,
      seat: laid.seat,
      zone,
      face: faceOf(laid),
      faceDown: zone !== 'hand' && !isFaceUp(zone, laid),
    }));
  const chain = inChain(waitingEvents(view), areaOf(playmats, near, 'front'));

  const onMat = (seat: Seat) => {
    const lay = (zone: Exclude<Zone, 'hand'>, arrange: typeof inPile) =>
      placed(zone, arrange(cardsIn(view, seat, zone), areaOf(playmats, seat, zone)));
    return [
      ...lay('factory', inFactory),
      ...lay('rebels', (cards, area) => inRebelRank(cards, area, view.fight?.attacker)),
      ...lay('battlefield', (cards, area) => inRank(cards, area, 0.96)),
      ...lay('dock', inRank),
      ...lay('front', (cards, area) =>
        inRank(
          cards.filter((laid) => !isEvent(view, laid)),
          { ...area, width: area.width - chain.width },
        ),
      ),
      ...PILES.flatMap((zone) => lay(zone, inPile)),
    ];
  };
  const inHand = (seat: Seat) => {
    const cards = cardsIn(view, seat, 'hand');
    const poses = handPoses(cards.length, framing, seat === near ? 'near' : 'far');
    return placed(
      'hand',
      poses.flatMap((pose, place) => (cards[place] ? [{ laid: cards[place], pose }] : [])),
    );
  };
  return [...SEATS.flatMap(onMat), ...placed('front', chain.lying), ...SEATS.flatMap(inHand)];
}

/** Where everything lies for a view, and for the event that is being acted out on it. */
export function layOut(view: DuelView, event: DuelEvent | null, setting: Setting): Spread {
  const { playmats } = setting;
  const cards = placeCards(view, setting);
  const spread: Spread = {
    cards,
    piles: SEATS.flatMap((seat) =>
      PILES.map((zone) => ({
        key: `${zone} ${seat}`,
        pose: slotIn(areaOf(playmats, seat, zone)),
        count: cardsIn(view, seat, zone).length,
      })),
    ),
    tokens: SEATS.flatMap((seat) => {
      const spot = areaOf(playmats, seat, 'experience').steps?.[sideOf(view, seat).experience];
      return spot ? [{ key: `experience ${seat}`, spot }] : [];
    }),
    tags: tagsFor(view, cards, playmats),
    arrows: arrowsFor(view, cards, playmats),
  };
  return event && 'cards' in event ? acted(spread, event, setting) : spread;
}
