import { createContext, use } from 'react';
import { present } from '#shared/engine/present';
import type { ScenarioWithMap } from '#shared/formats/scenario';

/** What is being edited, and where the edits go: to the hangar, or to a lobby. */
export interface Desk {
  scenario: ScenarioWithMap;
  /** In a lobby only the pieces can change. */
  scope: 'scenario' | 'terrain';
  /** Changes in a row with the same `merge` key are one step to undo. */
  change(next: ScenarioWithMap, merge?: string): void;
  /** Null while there is nothing to undo, or to redo. */
  undo: (() => void) | null;
  redo: (() => void) | null;
}

export const DeskContext = createContext<Desk | null>(null);

export const useDesk = (): Desk => present(use(DeskContext), 'a desk');
