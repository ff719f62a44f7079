import { cardsIn, SEATS } from '../cards/board';
import type { CopyId } from '../cards/copy';
import { promptFor, sideFor, type Viewer } from '../cards/view';
import type { Keyword } from '../formats/ms-war-card';
import { type Board, suitsOf, ZONING } from './board';
import type { DuelPrompt, DuelState } from './play';
import { aurasOf, clashModifiers, clashOf, keywordsOf } from './strength';

/** An M.S. as it now stands, worked out here so that a replay needs no rule. */
interface Standing {
  id: CopyId;
  clash: number;
  modifiers: { amount: number; source: string }[];
  keywords: Keyword[];
}

export interface DuelView extends Board {
  viewer: Viewer;
  standings: Standing[];
  prompt: DuelPrompt | null;
}

/** Built from an allowlist: a new field of the state reaches nobody until it is named here. */
export function viewFor(state: DuelState, viewer: Viewer, prompt: DuelPrompt | null): DuelView {
  const { turn, seat, phase, attacked, fight, chain, result } = state;
  const suits = SEATS.flatMap((each) => [...suitsOf(state, each), ...cardsIn(state, each, 'rebels')]);
  const auras = aurasOf(state);
  return {
    viewer,
    sides: state.sides.map(({ experience, rebelsRisen }, each) => ({
      ...sideFor(state, each, viewer, ZONING),
      experience,
      rebelsRisen,
    })),
    ...{ turn, seat, phase, attacked, fight, chain, result },
    standings: suits.map((suit) => {
      const modifiers = clashModifiers(state, suit, auras);
      return {
        id: suit.id,
        clash: clashOf(state, suit, modifiers),
        modifiers,
        keywords: keywordsOf(state, suit, auras),
      };
    }),
    prompt: promptFor(viewer, prompt),
  };
}
