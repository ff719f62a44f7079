import { create } from 'zustand';
import type { BattleEvent, RollEvent } from '#shared/skirmish/events';
import type { BattleView } from '#shared/skirmish/prompts';
import { pendingAttack, rollsOfAttack } from './attacks-in-log';

/** The event that is being acted out. */
export interface Cue {
  event: BattleEvent;
  start: number;
  duration: number;
}

/** What is being shown. The scene, the sheets and the log all read this, so none of them spoils a roll. */
interface Stage {
  shown: BattleView | null;
  /** What was shown when the last animation ended. */
  rested: BattleView | null;
  log: BattleEvent[];
  cue: Cue | null;
  /** The rolls of the latest attack or check. */
  tray: RollEvent[];
  /** The server is ahead of what is shown. */
  behind: boolean;
}

const EMPTY: Stage = { shown: null, rested: null, log: [], cue: null, tray: [], behind: false };

export const useStage = create<Stage>(() => EMPTY);

export function setStage(shown: BattleView, log: BattleEvent[]): void {
  const pending = pendingAttack(log, shown);
  useStage.setState({ ...EMPTY, shown, rested: shown, log, tray: pending === null ? [] : rollsOfAttack(log, pending) });
}

export const clearStage = (): void => useStage.setState(EMPTY);

/** The last battle shown is kept, so that what is about to unmount can still draw itself. */
let latest: BattleView;
useStage.subscribe(({ shown }) => (latest = shown ?? latest));

export const shownBattle = (): BattleView => latest;

export const useBattle = <T>(select: (battle: BattleView) => T): T => useStage(({ shown }) => select(shown ?? latest));

export const useWholeBattle = (): BattleView => useBattle((battle) => battle);

export const progressOf = ({ start, duration }: Cue): number => Math.min(1, (performance.now() - start) / duration);
