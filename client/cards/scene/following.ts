import { cardsIn, locate, sideOf, type Zoning } from '#shared/cards/board';
import type { Copy, CopyId } from '#shared/cards/copy';
import type { CardEvent, Happening } from '#shared/cards/events';
import type { CardView } from '#shared/cards/view';
import type { Seat } from '#shared/engine/game';

// Copies what an event says into the view being shown. It runs no rule: what an event leaves out is read from
// `towards`, the view that its command leads to, and only for the cards that the event is about.

type Standings = { standings: { id: CopyId }[] };

/** Takes those cards' standings from the coming view, if they are still on the table there. */
export function restated<View extends Standings>(view: View, ids: CopyId[], towards: View): View {
  const fresh = towards.standings.filter(({ id }) => ids.includes(id));
  const others = view.standings.filter(({ id }) => !fresh.some((each) => each.id === id));
  return { ...view, standings: [...others, ...fresh] };
}

export const withSide = <View extends CardView>(
  view: View,
  seat: Seat,
  change: Partial<View['sides'][number]>,
): View => ({
  ...view,
  sides: view.sides.with(seat, { ...sideOf(view, seat), ...change }),
});

/** The ways to change a view of a game with these zones. */
export function following<Zone extends string, Laid extends Copy, View extends CardView>(zoning: Zoning<Zone, Laid>) {
  const { zones, deck, field, isKnownTo } = zoning;

  function withZones(view: View, change: (cards: Laid[], zone: Zone, holder: Seat) => Laid[]): View {
    const sides = view.sides.map((side, holder) => {
      const changed = zones.map((zone) => [zone, change(cardsIn(view, holder, zone) as Laid[], zone, holder)]);
      return { ...side, zones: Object.fromEntries(changed) };
    });
    return { ...view, sides };
  }

  const withCards = (view: View, change: (laid: Laid, holder: Seat) => Laid): View =>
    withZones(view, (cards, _, holder) => cards.map((laid) => change(laid, holder)));

  /** `lies` is what the event does not say of how the card lands. */
  function moveOne(
    view: View,
    copy: Happening['cards'][number],
    holder: Seat,
    to: Zone,
    towards: View,
    lies: Partial<Laid> = {},
  ): View {
    const { id, seat, card, was = id } = copy;
    const [found, coming] = [locate(view, was), locate(towards, id)];
    // An id that the shown view lacks was given out by a shuffle.
    const taken = found?.laid ?? cardsIn(view, seat, deck).at(-1);
    const kept = found && field.includes(found.zone as Zone) && field.includes(to) ? found.laid : {};
    const laid = { ...kept, ...lies, id, seat, card: null } as Laid;
    if (view.viewer === 'everyone' || isKnownTo(view.viewer, to, laid))
      laid.card = card ?? coming?.laid.card ?? found?.laid.card ?? null;
    const order = cardsIn(towards, holder, to).map((each) => each.id);
    const goesUnder = (pile: Laid[]) =>
      order.includes(id) && pile.some((each) => order.indexOf(each.id) > order.indexOf(id));
    return withZones(view, (cards, zone, each) => {
      const left = cards.filter((other) => other !== taken);
      if (zone !== to || each !== holder) return left;
      return to === deck && goesUnder(left) ? [laid, ...left] : [...left, laid];
    });
  }

  /** Makes a game's `showEvent`. The faces that are about to be seen are learned first. */
  const showing =
    (happen: (view: View, event: Happening<Zone>, towards: View) => View) =>
    (view: View, event: CardEvent, towards: View): View => {
      if (!('cards' in event)) return view;
      const sides = view.sides.map((side, seat) => ({
        ...side,
        cards: { ...side.cards, ...sideOf(towards, seat).cards },
      }));
      return happen({ ...view, sides }, event as Happening<Zone>, towards);
    };

  return { withZones, withCards, moveOne, showing };
}
