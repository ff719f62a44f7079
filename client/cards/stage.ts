import { create } from 'zustand';
import type { DuelEvent } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';

/** The event that is being acted out. */
export interface CardCue {
  event: DuelEvent;
  start: number;
  duration: number;
}

/** What is being shown. The scene, the panels and the log all read this, so none of them spoils what comes next. */
interface CardStage {
  shown: DuelView | null;
  log: DuelEvent[];
  cue: CardCue | null;
  /** The server is ahead of what is shown. */
  behind: boolean;
  /** Goes up whenever the cards are to jump to their places. */
  jumps: number;
}

const EMPTY = { shown: null, log: [], cue: null, behind: false };

export const useCardStage = create<CardStage>(() => ({ ...EMPTY, jumps: 0 }));

export const setCardStage = (shown: DuelView, log: DuelEvent[]): void =>
  useCardStage.setState(({ jumps }) => ({ ...EMPTY, shown, log, jumps: jumps + 1 }));

export const clearCardStage = (): void => useCardStage.setState(EMPTY);

/** The last view shown is kept, so that what is about to unmount can still draw itself. */
let latest: DuelView;
useCardStage.subscribe(({ shown }) => (latest = shown ?? latest));

export const shownDuel = (): DuelView => latest;

export const useDuel = <T>(select: (view: DuelView) => T): T => useCardStage(({ shown }) => select(shown ?? latest));
