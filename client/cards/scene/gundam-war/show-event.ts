import { locate, sideOf } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import type { CardEvent, Happening } from '#shared/cards/events';
import { isField, type Laid, PHASES, type Zone, ZONING } from '#shared/gundam-war/board';
import type { WarView } from '#shared/gundam-war/view';
import { following, restated, withSide } from '../following';
import * as pacing from '../pacing';

const { withCards, moveOne, showing } = following<Zone, Laid, WarView>(ZONING);

/** Those cards, and what is set on them, lie as they will in the coming view, if they stay on the Field. */
function caughtUp(view: WarView, ids: CopyId[], towards: WarView): WarView {
  const turned = withCards(view, (laid) => {
    const coming = (ids.includes(laid.id) || ids.includes(laid.setOn ?? -1)) && locate(towards, laid.id);
    return coming && isField(coming.zone) && isField(locate(view, laid.id)?.zone ?? 'hand') ? coming.laid : laid;
  });
  return restated(turned, ids, towards);
}

function move(view: WarView, { seat, cards, to }: Happening<Zone>, towards: WarView): WarView {
  if (!to) return view;
  const moved = cards.reduce((sofar, copy) => moveOne(sofar, copy, seat, to, towards), view);
  const ids = cards.map(({ id, was = id }) => was);
  if (!isField(to)) return { ...moved, standings: moved.standings.filter(({ id }) => !ids.includes(id)) };
  const hosts = ids.flatMap((id) => locate(towards, id)?.laid.setOn ?? []);
  const isEntering = ids.some((id) => !isField(locate(view, id)?.zone ?? 'hand'));
  // A Unit that goes out may come back rolled within the same command.
  const isSettled = isEntering || ids.every((id) => locate(towards, id)?.zone === to);
  return { ...(isSettled ? caughtUp(moved, [...ids, ...hosts], towards) : moved), squads: [], strikes: [] };
}

function happen(view: WarView, event: Happening<Zone>, towards: WarView): WarView {
  const ids = event.cards.map(({ id }) => id);
  switch (event.type) {
    case 'moved':
      return move(view, event, towards);
    case 'changed':
    case 'damage':
      return caughtUp(view, ids, towards);
    case 'clash':
      return { ...view, strikes: [] };
    case 'turn':
      return {
        ...withCards(view, (laid, holder) =>
          holder === event.seat && laid.rolled ? { ...laid, rolled: undefined } : laid,
        ),
        ...{ turn: view.turn + 1, seat: event.seat, phase: 'set-up', cut: [] },
      };
    case 'phase':
      return { ...view, phase: PHASES[PHASES.indexOf(view.phase) + 1] ?? view.phase, stage: 'start', cut: [] };
    case 'resolved': {
      const place = view.cut.findLastIndex(({ from, resolving }) => !resolving && from?.id === ids[0]);
      const link = view.cut[place];
      return link ? { ...view, cut: [...view.cut.slice(0, place), { ...link, resolving: true }] } : view;
    }
    case 'score':
      return withSide(view, event.seat, { tallies: sideOf(towards, event.seat).tallies });
    default:
      return view;
  }
}

export const showEvent = showing(happen);

/** A card is announced before it leaves the hand, and one that only enters the Field needs no pause to resolve. */
export const millisecondsFor = (event: CardEvent): number =>
  (event.type === 'played' && event.cards.length < 2) || (event.type === 'resolved' && !event.text)
    ? 0
    : pacing.millisecondsFor(event);
