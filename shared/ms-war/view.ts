import type { CopyId } from '../cards/copy';
import { withoutAnswers } from '../cards/prompts';
import type { Seat } from '../engine/game';
import { present } from '../engine/present';
import type { Keyword } from '../formats/ms-war-card';
import { type Board, cardsIn, isKnownTo, type Laid, SEATS, type Side, suitsOf, ZONES } from './board';
import type { DuelPrompt, DuelState } from './play';
import { clashModifiers, clashOf, keywordsOf } from './strength';

/** An M.S. as it now stands, worked out here so that a replay needs no rule. */
export interface Standing {
  id: CopyId;
  clash: number;
  modifiers: { amount: number; source: string }[];
  keywords: Keyword[];
}

export interface DuelView extends Board {
  /** Whose secrets it holds. */
  viewer: Seat | 'everyone' | null;
  standings: Standing[];
  prompt: DuelPrompt | null;
}

function sideFor(viewer: DuelView['viewer'], side: Side, seat: Seat, shown: string[]): Side {
  const isOwn = viewer === seat || viewer === 'everyone';
  const faces = (zone: (typeof ZONES)[number]) =>
    side.zones[zone].map((laid): Laid =>
      viewer === 'everyone' || isKnownTo(viewer, zone, laid) ? laid : { ...laid, card: null },
    );
  return {
    name: side.name,
    // In the order in which they were seen, as the order of a deck's own list is a secret.
    cards: isOwn
      ? side.cards
      : Object.fromEntries(shown.map((number) => [number, present(side.cards[number], 'a card that was shown')])),
    zones: Object.fromEntries(ZONES.map((zone) => [zone, faces(zone)])) as Side['zones'],
    experience: side.experience,
    rebelsRisen: side.rebelsRisen,
    passing: viewer === seat ? side.passing : null,
  };
}

/** Built from an allowlist: a new field of the state reaches nobody until it is named here. */
export function viewFor(state: DuelState, viewer: DuelView['viewer'], prompt: DuelPrompt | null): DuelView {
  const { turn, seat, phase, attacked, fight, chain, result } = state;
  const suits = SEATS.flatMap((each) => [...suitsOf(state, each), ...cardsIn(state, each, 'rebels')]);
  return {
    viewer,
    sides: state.sides.map((side, each) => sideFor(viewer, side, each, state.shown[each] ?? [])),
    ...{ turn, seat, phase, attacked, fight, chain, result },
    standings: suits.map((suit) => {
      const modifiers = clashModifiers(state, suit);
      return { id: suit.id, clash: clashOf(state, suit, modifiers), modifiers, keywords: keywordsOf(state, suit) };
    }),
    prompt: prompt && prompt.seat !== viewer ? withoutAnswers(prompt) : prompt,
  };
}
