import { cardsIn, faceOf as printedOn, SEATS } from '#shared/cards/board';
import type { CardEvent } from '#shared/cards/events';
import type { Seat } from '#shared/engine/game';
import { AREAS, type CardType } from '#shared/formats/gundam-war/terms';
import { FIELD, isFaceUp, type Laid, type Zone } from '#shared/gundam-war/board';
import type { WarView } from '#shared/gundam-war/view';
import { acted, type Blow } from '../acting';
import { countTags, pilesOf } from '../counts';
import { areaOf, HEADING } from '../mats';
import type { Area, Placed, Setting, Spread } from '../spread';
import { inChain, inHand, inPile, inRank, type Lying, PADDING, type Stack } from '../zones';
import { arrowsFor, tagsFor } from './marks';

const PILES = ['nation', 'lost', 'hangar', 'junkyard', 'removed'] as const;
const SMALL = 0.49;

/** A card may be set on one that the other side controls. */
function setGroupsIn(view: WarView, seat: Seat, zone: Zone): Stack<Laid>[] {
  const field = SEATS.flatMap((holder) => FIELD.flatMap((each) => cardsIn(view, holder, each)));
  const setOnto = ({ id }: Laid): Laid[] =>
    field.filter(({ setOn }) => setOn === id).flatMap((laid) => [laid, ...setOnto(laid)]);
  return cardsIn(view, seat, zone)
    .filter(({ setOn }) => !field.some(({ id }) => id === setOn))
    .map((top) => ({ top, covered: [], attached: setOnto(top) }));
}

/** The upper or the lower half of a zone, as if it had a heading of its own. */
function shelfOf(area: Area, place: number): Area {
  const depth = (area.depth - HEADING - PADDING / 2) / 2;
  return { ...area, top: area.top + place * depth, depth: depth + HEADING + PADDING };
}

function onField(view: WarView, seat: Seat, { playmats }: Setting): [Zone, Lying<Laid>[]][] {
  const standingOf = ({ id }: Laid) => view.standings.find((standing) => standing.id === id);
  const isA = (type: CardType, { top }: Stack<Laid>) =>
    (standingOf(top)?.types ?? [printedOn(view, top).type]).includes(type);
  const quartersOf = (laid: Laid) => (laid.rolled ? 1 : 0) + (standingOf(laid)?.upsideDown ? 2 : 0);
  const home = setGroupsIn(view, seat, 'disposition');
  const [units, support] = [home.filter((group) => isA('unit', group)), home.filter((group) => !isA('unit', group))];
  const shelves = [support.filter((group) => isA('g', group)), support.filter((group) => !isA('g', group))];
  return [
    ...shelves.map((groups, place): [Zone, Lying<Laid>[]] => [
      'disposition',
      inRank(groups, shelfOf(areaOf(playmats, seat, 'support'), place), { quartersOf, size: SMALL, align: 'left' }),
    ]),
    ['disposition', inRank(units, areaOf(playmats, seat, 'disposition'), { quartersOf })],
    // Both heads are on the left, so that they face each other.
    ...AREAS.map((area): [Zone, Lying<Laid>[]] => [
      area,
      inRank(setGroupsIn(view, seat, area), areaOf(playmats, seat, area), { quartersOf, align: 'left' }),
    ]),
  ];
}

function beingPlayed(view: WarView): Laid[] {
  // One that has only just been laid down is not yet in the cut.
  const placeOf = ({ id }: Laid) => view.cut.findIndex(({ self }) => self === id) + 1 || view.cut.length + 1;
  return SEATS.flatMap((seat) => cardsIn(view, seat, 'played')).toSorted((a, b) => placeOf(a) - placeOf(b));
}

function placeCards(view: WarView, setting: Setting): Placed[] {
  const { near, framing, playmats, faceOf } = setting;
  const placed = ([zone, lying]: [Zone, Lying<Laid>[]]): Placed[] =>
    lying.map(({ laid, ...lie }) => ({
      ...{ ...lie, id: laid.id, seat: laid.seat, zone, face: faceOf(laid) },
      faceDown: zone !== 'hand' && !isFaceUp(zone),
      dim: Boolean(laid.destroyed),
    }));
  const piled = (seat: Seat) =>
    PILES.flatMap((zone) => placed([zone, inPile(cardsIn(view, seat, zone), areaOf(playmats, seat, zone))]));
  return [
    ...SEATS.flatMap((seat) => [...onField(view, seat, setting).flatMap(placed), ...piled(seat)]),
    ...placed(['played', inChain(beingPlayed(view), areaOf(playmats, near, 'removed')).lying]),
    ...SEATS.flatMap((seat) => placed(['hand', inHand(cardsIn(view, seat, 'hand'), framing, seat === near)])),
  ];
}

/** A squad that strikes surges forward, and a Unit that is hit reels back. */
const blow: Blow = (card, named, { type }) =>
  named.includes(card) ? { x: 0, z: Math.sign(card.pose.z) * (type === 'clash' ? -0.5 : 0.2), turn: 0.1 } : undefined;

export function layOut(view: WarView, event: CardEvent | null, setting: Setting): Spread {
  const { playmats } = setting;
  const [cards, piles] = [placeCards(view, setting), pilesOf(view, PILES, playmats)];
  const tags = [...countTags(piles, cards), ...tagsFor(view, playmats)];
  const spread: Spread = { cards, piles, tokens: [], tags, arrows: arrowsFor(view, playmats) };
  return event && 'cards' in event ? acted(spread, event, setting, blow) : spread;
}
