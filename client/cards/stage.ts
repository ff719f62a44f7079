import { create } from 'zustand';
import type { CardEvent } from '#shared/cards/events';
import type { CardView } from '#shared/cards/view';
import type { GameTypes } from '#shared/engine/game';

export interface CardTypes extends GameTypes {
  view: CardView;
  event: CardEvent;
}

/** The event that is being acted out. */
export interface CardCue {
  event: CardEvent;
  start: number;
  duration: number;
}

/** What is being shown. The scene, the panels and the log all read this, so none of them spoils what comes next. */
interface CardStage {
  shown: CardView | null;
  log: CardEvent[];
  cue: CardCue | null;
  /** The server is ahead of what is shown. */
  behind: boolean;
  /** Goes up whenever the cards are to jump to their places. */
  jumps: number;
}

const EMPTY = { shown: null, log: [], cue: null, behind: false };

export const useCardStage = create<CardStage>(() => ({ ...EMPTY, jumps: 0 }));

export const setCardStage = (shown: CardView, log: CardEvent[]): void =>
  useCardStage.setState(({ jumps }) => ({ ...EMPTY, shown, log, jumps: jumps + 1 }));

export const clearCardStage = (): void => useCardStage.setState(EMPTY);

/** The last view shown is kept, so that what is about to unmount can still draw itself. */
let latest: CardView;
useCardStage.subscribe(({ shown }) => (latest = shown ?? latest));

export const useShown = (): CardView => useCardStage(({ shown }) => shown ?? latest);
