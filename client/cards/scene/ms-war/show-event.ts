import { cardsIn, locate, opponentOf, sideOf } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import type { Happening } from '#shared/cards/events';
import type { Seat } from '#shared/engine/game';
import { isKnownTo, type Laid, PHASES, type Side, type Zone, ZONES } from '#shared/ms-war/board';
import type { DuelEvent } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';

type Deed = Happening<Zone>;

const isInPlay = (zone: Zone | undefined) => zone === 'dock' || zone === 'front';

const withSide = (view: DuelView, seat: Seat, change: Partial<Side>): DuelView => ({
  ...view,
  sides: view.sides.with(seat, { ...sideOf(view, seat), ...change }),
});

function withZones(view: DuelView, seat: Seat, change: (cards: Laid[], zone: Zone) => Laid[]): DuelView {
  const zones = ZONES.map((zone) => [zone, change(cardsIn(view, seat, zone), zone)]);
  return withSide(view, seat, { zones: Object.fromEntries(zones) as Side['zones'] });
}

const withCards = (view: DuelView, seat: Seat, change: (laid: Laid) => Laid): DuelView =>
  withZones(view, seat, (cards) => cards.map(change));

function readied(laid: Laid): Laid {
  const ready = { ...laid };
  delete ready.expended;
  return ready;
}

/** No event says which Materials paid. */
const paid = (view: DuelView, seat: Seat, towards: DuelView): DuelView =>
  withCards(view, seat, (laid) => (locate(towards, laid.id)?.laid.expended ? { ...laid, expended: true } : laid));

/** Takes those cards' Clash Points from the coming view, if they are still on the table there. */
function restated(view: DuelView, ids: CopyId[], towards: DuelView): DuelView {
  const fresh = towards.standings.filter(({ id }) => ids.includes(id));
  return {
    ...view,
    standings: [...view.standings.filter(({ id }) => !fresh.some((each) => each.id === id)), ...fresh],
  };
}

function moveOne(view: DuelView, { id, seat, card, was = id }: Deed['cards'][number], to: Zone, towards: DuelView) {
  const [found, coming] = [locate(view, was), locate(towards, id)];
  // An id that the shown view lacks was given out by a shuffle.
  const taken = found?.laid ?? cardsIn(view, seat, 'supply').at(-1);
  const kept = found && isInPlay(found.zone) && isInPlay(to) ? found.laid : {};
  const laid: Laid = { ...kept, id, seat, card: null, ...(to === 'factory' && card === null && { faceDown: true }) };
  if (view.viewer === 'everyone' || isKnownTo(view.viewer, to, laid))
    laid.card = card ?? coming?.laid.card ?? found?.laid.card ?? null;
  const order = cardsIn(towards, seat, to).map((each) => each.id);
  const goesUnder = (pile: Laid[]) =>
    order.includes(id) && pile.some((each) => order.indexOf(each.id) > order.indexOf(id));
  const moved = withZones(view, seat, (cards, zone) => {
    const left = cards.filter((each) => each !== taken);
    if (zone !== to) return left;
    return to === 'supply' && goesUnder(left) ? [laid, ...left] : [...left, laid];
  });
  if (isInPlay(to)) return moved;
  return {
    ...withCards(moved, seat, ({ flies, ...rest }) =>
      flies === undefined || flies === was ? rest : { ...rest, flies },
    ),
    standings: moved.standings.filter((standing) => standing.id !== was),
  };
}

function move(view: DuelView, { seat, cards, to }: Deed, towards: DuelView): DuelView {
  if (!to) return view;
  const moved = cards.reduce((sofar, copy) => moveOne(sofar, copy, to, towards), view);
  const played = cards.filter(({ id }) => locate(view, id)?.zone === 'hand').map(({ id }) => id);
  if (played.length === 0 || !(isInPlay(to) || to === 'battlefield')) return moved;
  // An Upgrade takes over the stack and the Pilot of what it covers.
  const tucked = withCards(moved, seat, (laid) => {
    const coming = locate(towards, laid.id)?.laid;
    return coming && played.some((id) => id === coming.under || id === coming.flies) ? coming : laid;
  });
  return restated(paid(tucked, seat, towards), played, towards);
}

function change(view: DuelView, { seat, cards }: Deed, towards: DuelView): DuelView {
  const ids = cards.map(({ id }) => id);
  const changed = withZones(view, seat, (pile, zone) =>
    pile.map((laid) => {
      const coming = locate(towards, laid.id);
      if (coming?.zone !== zone) return laid;
      // An event that names no card has turned some.
      if (ids.length === 0) return coming.laid.expended ? { ...laid, expended: true } : readied(laid);
      return ids.includes(laid.id) ? coming.laid : laid;
    }),
  );
  return restated(changed, ids, towards);
}

function happen(view: DuelView, event: DuelEvent, towards: DuelView): DuelView {
  switch (event.type) {
    case 'moved':
      return move(view, event, towards);
    case 'changed':
      return change(view, event, towards);
    case 'turn':
      return {
        ...withCards(view, event.seat, readied),
        ...{ turn: view.turn + 1, seat: event.seat, phase: 'preliminary', fight: null, chain: [] },
      };
    case 'phase': {
      const phase = towards.turn === view.turn ? towards.phase : PHASES[PHASES.indexOf(view.phase) + 1];
      return { ...view, phase: phase ?? view.phase, fight: null, chain: [] };
    }
    case 'played': {
      const link = towards.chain[view.chain.length];
      const isTheirs = link && link.from.id === event.cards[0]?.id;
      return { ...paid(view, event.seat, towards), chain: isTheirs ? [...view.chain, link] : view.chain };
    }
    case 'resolved': {
      const place = view.chain.findLastIndex(({ from, resolving }) => !resolving && from.id === event.cards[0]?.id);
      const link = view.chain[place];
      return link ? { ...view, chain: [...view.chain.slice(0, place), { ...link, resolving: true }] } : view;
    }
    case 'attack': {
      const [attacker] = event.cards;
      if (!attacker) return view;
      const byRebel = locate(view, attacker.id)?.zone === 'rebels';
      const against = byRebel ? event.seat : opponentOf(event.seat);
      return { ...view, fight: { attacker: attacker.id, against, defenders: [], byRebel } };
    }
    case 'defend':
      return { ...view, fight: view.fight && { ...view.fight, defenders: event.cards.map(({ id }) => id) } };
    case 'score':
      return withSide(view, event.seat, { experience: sideOf(towards, event.seat).experience });
    default:
      return view;
  }
}

/**
 * Copies what an event says into the view being shown. It runs no rule: what an event leaves out is read from
 * `towards`, the view that its command leads to, and only for the cards that the event is about.
 */
export function showEvent(view: DuelView, event: DuelEvent, towards: DuelView): DuelView {
  if (!('cards' in event)) return view;
  const sides = view.sides.map((side, seat) => ({ ...side, cards: { ...side.cards, ...sideOf(towards, seat).cards } }));
  return happen({ ...view, sides }, event, towards);
}
