import { createContext, useContext } from 'react';
import { present } from '#shared/engine/present';
import type { Ace, Army, ArmyUnit } from '#shared/formats/army';
import type { Profile } from '#shared/formats/profile';
import type { Survey } from '#shared/skirmish/armies/editing/survey';
import type { Content } from '#shared/skirmish/armies/sheet';
import type { UnitSheet } from '#shared/skirmish/terms';

/** What every part of the builder works on. */
export interface Building {
  army: Army;
  survey: Survey;
  /** The stock, the player's own profiles and the army's. */
  content: Content;
  /** Those who serve the army's faction. */
  aces: Ace[];
  /** Consecutive edits with the same `merge` are one step to undo. */
  edit(army: Army, merge?: string): void;
  select(place: number): void;
  remove(place: number): void;
}

/** The unit that is being edited. */
export interface Editing {
  place: number;
  unit: ArmyUnit;
  profile: Profile;
  sheet: UnitSheet;
  change(changes: Partial<ArmyUnit>, merge?: string): void;
}

export const BuildingContext = createContext<Building | null>(null);

export const useBuilding = (): Building => present(useContext(BuildingContext), 'the army being built');
