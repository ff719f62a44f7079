import { cardsIn, SEATS, sideOf } from '#shared/cards/board';
import type { CardEvent } from '#shared/cards/events';
import type { Seat } from '#shared/engine/game';
import { isFaceUp, type Laid, type Zone } from '#shared/ms-war/board';
import type { DuelView } from '#shared/ms-war/view';
import { acted, type Blow, lunge } from '../acting';
import { countTags, pilesOf } from '../counts';
import { areaOf } from '../mats';
import type { Area, Placed, Setting, Spread } from '../spread';
import { inChain, inHand, inPile, type Lying, slotIn } from '../zones';
import { arrowsFor, tagsFor } from './marks';
import { inFactory, inRebelRank, inSuitRank } from './zones';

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
  const placed = (zone: Zone, lying: Lying<Laid>[]): Placed[] =>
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
    const lay = (zone: Exclude<Zone, 'hand'>, arrange: (cards: Laid[], area: Area) => Lying<Laid>[]) =>
      placed(zone, arrange(cardsIn(view, seat, zone), areaOf(playmats, seat, zone)));
    return [
      ...lay('factory', inFactory),
      ...lay('rebels', (cards, area) => inRebelRank(cards, area, view.fight?.attacker)),
      ...lay('battlefield', (cards, area) => inSuitRank(cards, area, 0.96)),
      ...lay('dock', inSuitRank),
      ...lay('front', (cards, area) =>
        inSuitRank(
          cards.filter((laid) => !isEvent(view, laid)),
          { ...area, width: area.width - chain.width },
        ),
      ),
      ...PILES.flatMap((zone) => lay(zone, inPile)),
    ];
  };
  const held = (seat: Seat) => placed('hand', inHand(cardsIn(view, seat, 'hand'), framing, seat === near));
  return [...SEATS.flatMap(onMat), ...placed('front', chain.lying), ...SEATS.flatMap(held)];
}

/** Two M.S. lunge at each other, and one that is not stopped at the Supply Base. */
const blow: Blow = (card, [first, second], { type, seat }, { playmats }) => {
  if (type === 'damage') return card === first ? lunge(card, slotIn(areaOf(playmats, seat, 'supply')), 0.6) : undefined;
  const foe = card === first ? second : card === second ? first : undefined;
  return foe && lunge(card, foe.pose, 0.32);
};

export function layOut(view: DuelView, event: CardEvent | null, setting: Setting): Spread {
  const { playmats } = setting;
  const [cards, piles] = [placeCards(view, setting), pilesOf(view, PILES, playmats)];
  const spread: Spread = {
    cards,
    piles,
    tokens: SEATS.flatMap((seat) => {
      const spot = areaOf(playmats, seat, 'experience').steps?.[sideOf(view, seat).experience];
      return spot ? [{ key: `experience ${seat}`, spot }] : [];
    }),
    tags: [...countTags(piles, cards), ...tagsFor(view, playmats)],
    arrows: arrowsFor(view, cards, playmats),
  };
  return event && 'cards' in event ? acted(spread, event, setting, blow) : spread;
}
