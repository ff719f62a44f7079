import type { Seat } from '../engine/game';
import { present } from '../engine/present';
import { type CardBoard, type CardSide, type Printed, sideOf, type Zoning } from './board';
import type { Copy } from './copy';
import type { Backstage } from './play';
import { type CardPrompt, withoutAnswers } from './prompts';

/** Whose secrets a view holds. Null is a spectator. */
export type Viewer = Seat | 'everyone' | null;

/** What the view of any card game has. */
export interface CardView<
  Side extends CardSide = CardSide,
  Asked extends CardPrompt = CardPrompt,
> extends CardBoard<Side> {
  viewer: Viewer;
  prompt: Asked | null;
}

/** As much of a side as every card game has, with what the viewer may not know taken out. */
export function sideFor<Zone extends string, Laid extends Copy, Card extends Printed>(
  state: CardBoard<CardSide<Zone, Laid, Card>> & Backstage,
  seat: Seat,
  viewer: Viewer,
  { zones, isKnownTo }: Zoning<Zone, Laid>,
): CardSide<Zone, Laid, Card> {
  const side = sideOf(state, seat);
  const faces = (zone: Zone) =>
    side.zones[zone].map((laid) =>
      viewer === 'everyone' || isKnownTo(viewer, zone, laid) ? laid : { ...laid, card: null },
    );
  // In the order in which they were seen, as the order of a deck's own list is a secret.
  const seen = () => (state.shown[seat] ?? []).map((number) => [number, present(side.cards[number], 'a shown card')]);
  return {
    name: side.name,
    cards: viewer === seat || viewer === 'everyone' ? side.cards : Object.fromEntries(seen()),
    zones: Object.fromEntries(zones.map((zone) => [zone, faces(zone)])) as Record<Zone, Laid[]>,
    passing: viewer === seat ? side.passing : null,
  };
}

export const promptFor = <Asked extends CardPrompt>(viewer: Viewer, prompt: Asked | null): Asked | null =>
  prompt && prompt.seat !== viewer ? withoutAnswers(prompt) : prompt;
