import type { CopyId } from '#shared/cards/copy';
import { bestBy } from '#shared/engine/collections';
import type { Drag } from '../../table/input/gestures';
import type { Gestures } from '../../table/input/pointer';
import {
  aimingArrow,
  canDrag,
  deselect,
  dropCard,
  enlargeCard,
  hoverCard,
  type Landing,
  movesOf,
  openPile,
  pressCard,
  useCardFocus,
} from '../focus';
import type { Flight } from './flights';
import type { Lit } from './highlights';
import type { LiveTable } from './live-table';
import { bearingOf, covers, type Eye, outlineOf, type Pixel, spotUnder } from './projection';
import type { Area, MatZone, Playmats, Spot } from './spread';

interface Pointed {
  pixel: Pixel;
  card: Lit | undefined;
  /** Only one that opens. */
  zone: MatZone | undefined;
}

/** A card that has risen under the pointer yields to its neighbours, so that a crowded row can be run along. */
function cardAt(flights: Flight[], pixel: Pixel, eye: Eye): Lit | undefined {
  const uppermost = flights.find(({ outline }) => covers(outline, pixel))?.card;
  if (!uppermost?.raised || uppermost.glow === 'selected') return uppermost;
  const atRest = flights
    .filter(({ card }) => card.seat === uppermost.seat && card.zone === uppermost.zone && !card.buried)
    .filter(({ card }) => covers(outlineOf(bearingOf(card.rest, eye), eye), pixel));
  return bestBy(atRest, ({ place }) => place)?.card ?? uppermost;
}

const isWithin = ({ x, z }: Spot, { left, top, width, depth }: Area) =>
  x > left && x < left + width && z > top && z < top + depth;

function landingAt({ zones }: Playmats, { eye, flights }: LiveTable, pixel: Pixel): Landing | undefined {
  const spot = eye && spotUnder(pixel, eye);
  const area = spot && zones.find((zone) => isWithin(spot, zone));
  if (!spot || !area) return undefined;
  const there = [...flights.all.values()].filter(({ card }) => !card.rest.held && isWithin(card.rest, area));
  return {
    seat: area.seat,
    zone: area.zone,
    after: there.flatMap(({ card }) => (card.rest.x < spot.x ? card.id : [])),
  };
}

function zoneAt({ zones }: Playmats, card: Lit | undefined, pixel: Pixel, eye: Eye): MatZone | undefined {
  const spot = spotUnder(pixel, eye);
  const point = card && !card.rest.held ? card.rest : !card && spot;
  return zones.find((zone) => zone.opens && point && isWithin(point, zone) && (!card || card.zone === zone.zone));
}

const hasTargets = (id: CopyId) => movesOf(id).some(({ command }) => command.target !== undefined);

/** Pulling at a card that cannot be played selects it, which says why. */
const refusedDrag = (id: CopyId): Drag<Pointed> => ({
  begin: () => useCardFocus.setState({ selected: id, aimed: null }),
  move: () => undefined,
  end: () => undefined,
});

/** Hands presses, drags and hovering on the table to the focus. */
export function gesturesOn(table: LiveTable, playmats: Playmats): Gestures<Pointed> {
  function hover(at: Pointed | null): void {
    table.point(at?.pixel ?? null, Boolean(aimingArrow()));
    const id = at?.card?.id ?? null;
    if (id !== useCardFocus.getState().hovered) hoverCard(id);
  }

  return {
    pick(_, surface, { clientX, clientY }) {
      const { left, top } = surface.getBoundingClientRect();
      const [pixel, { eye, flights }] = [{ x: clientX - left, y: clientY - top }, table];
      const others = flights.fromTheTop().filter(({ card }) => card.id !== flights.carried?.id);
      const card = eye ? cardAt(others, pixel, eye) : undefined;
      const zone = eye ? zoneAt(playmats, card, pixel, eye) : undefined;
      surface.style.cursor = zone || card?.face || card?.glow ? 'pointer' : '';
      return { pixel, card, zone };
    },

    click({ card, zone }) {
      if (zone) openPile(zone.seat, zone.zone);
      else if (card) pressCard(card.id);
      else deselect();
      // A card that has just been played is no longer under the pointer.
      if (useCardFocus.getState().selected === null) hoverCard(null);
    },

    hover,
    track: hover,
    hold: ({ card }) => card?.face && enlargeCard(card.id),

    dragFrom({ card, zone }) {
      if (card?.face && card.rest.held && !canDrag(card.id)) return refusedDrag(card.id);
      if (!card || zone || !canDrag(card.id)) return null;
      const { id, seat, rest } = card;
      return {
        begin: () => useCardFocus.setState({ selected: hasTargets(id) ? id : null, aimed: null }),
        // A card with targets stays where it is, and the drag draws its arrow.
        move: ({ pixel }) => hasTargets(id) || table.carry(id, pixel),
        end(at) {
          table.release();
          hoverCard(null);
          const isBack = at?.card?.id === id || (rest.held && at && table.isInHand(at.pixel, seat));
          if (!at || isBack) deselect();
          else dropCard(id, at.card?.id ?? null, landingAt(playmats, table, at.pixel));
        },
      };
    },
  };
}
