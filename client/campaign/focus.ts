import { create } from 'zustand';
import type { Id } from '#shared/campaign/war';
import type { Tile } from '#shared/formats/campaign-map';

export type Tab = 'Teams' | 'Pilots' | 'War log';

/** What the player is pointing at. */
interface WarFocus {
  team: Id | null;
  /** An enemy's tile, which is attacked only after a second press. */
  target: Tile | null;
  /** The player is choosing a Base for a new Team. */
  isRaising: boolean;
  /** The pilot whose record is open. */
  pilot: Id | null;
  tab: Tab;
}

export const NO_WAR_FOCUS: WarFocus = { team: null, target: null, isRaising: false, pilot: null, tab: 'Teams' };

export const useWarFocus = create<WarFocus>(() => NO_WAR_FOCUS);

export const selectTeam = (team: Id | null): void =>
  useWarFocus.setState({ team, target: null, isRaising: false, ...(team !== null && { tab: 'Teams' }) });

export const openPilot = (pilot: Id | null): void => useWarFocus.setState({ pilot });
