import { locate, opponentOf, sideOf } from '#shared/cards/board';
import type { Happening } from '#shared/cards/events';
import type { Seat } from '#shared/engine/game';
import { type Laid, PHASES, type Zone, ZONING } from '#shared/ms-war/board';
import type { DuelView } from '#shared/ms-war/view';
import { following, restated, withSide } from '../following';

type Deed = Happening<Zone>;

const { withZones, withCards, moveOne, showing } = following<Zone, Laid, DuelView>(ZONING);

const isInPlay = (zone: Zone) => ZONING.field.includes(zone);

const withOwn = (view: DuelView, seat: Seat, change: (laid: Laid) => Laid): DuelView =>
  withCards(view, (laid, holder) => (holder === seat ? change(laid) : laid));

function readied(laid: Laid): Laid {
  const ready = { ...laid };
  delete ready.expended;
  return ready;
}

/** No event says which Materials paid. */
const paid = (view: DuelView, seat: Seat, towards: DuelView): DuelView =>
  withOwn(view, seat, (laid) => (locate(towards, laid.id)?.laid.expended ? { ...laid, expended: true } : laid));

function moveCard(view: DuelView, copy: Deed['cards'][number], to: Zone, towards: DuelView): DuelView {
  const { id, seat, card, was = id } = copy;
  const moved = moveOne(view, copy, seat, to, towards, to === 'factory' && card === null ? { faceDown: true } : {});
  if (isInPlay(to)) return moved;
  return {
    ...withCards(moved, ({ flies, ...rest }) => (flies === undefined || flies === was ? rest : { ...rest, flies })),
    standings: moved.standings.filter((standing) => standing.id !== was),
  };
}

function move(view: DuelView, { seat, cards, to }: Deed, towards: DuelView): DuelView {
  if (!to) return view;
  const moved = cards.reduce((sofar, copy) => moveCard(sofar, copy, to, towards), view);
  const played = cards.filter(({ id }) => locate(view, id)?.zone === 'hand').map(({ id }) => id);
  if (played.length === 0 || !(isInPlay(to) || to === 'battlefield')) return moved;
  // An Upgrade takes over the stack and the Pilot of what it covers.
  const tucked = withOwn(moved, seat, (laid) => {
    const coming = locate(towards, laid.id)?.laid;
    return coming && played.some((id) => id === coming.under || id === coming.flies) ? coming : laid;
  });
  return restated(paid(tucked, seat, towards), played, towards);
}

function change(view: DuelView, { seat, cards }: Deed, towards: DuelView): DuelView {
  const ids = cards.map(({ id }) => id);
  const changed = withZones(view, (pile, zone, holder) =>
    pile.map((laid) => {
      const coming = locate(towards, laid.id);
      if (holder !== seat || coming?.zone !== zone) return laid;
      // An event that names no card has turned some.
      if (ids.length === 0) return coming.laid.expended ? { ...laid, expended: true } : readied(laid);
      return ids.includes(laid.id) ? coming.laid : laid;
    }),
  );
  return restated(changed, ids, towards);
}

function happen(view: DuelView, event: Deed, towards: DuelView): DuelView {
  switch (event.type) {
    case 'moved':
      return move(view, event, towards);
    case 'changed':
      return change(view, event, towards);
    case 'turn':
      return {
        ...withOwn(view, event.seat, readied),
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

export const showEvent = showing(happen);
