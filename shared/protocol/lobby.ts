import type { Leave } from '../skirmish/armies/roster';
import type { Terms } from '../skirmish/terms';
import type { SeatInfo } from './messages';
import type { ArmyPick } from './requests';
import type { Plan } from './responses';

/** Where a side's army was copied from. */
export interface ArmySource {
  pick: ArmyPick;
  /** For a hangar army, the revision that was copied. */
  revision: number | null;
}

export interface LobbySeat extends SeatInfo {
  ready: boolean;
  limit: number;
  /** The settings that its army depends on, and that are still off. */
  needs: Leave[];
  /** Whether this visitor chooses its army. */
  mayPick: boolean;
  /** Null if the army came from someone else's hangar. */
  source: ArmySource | null;
}

/** A scenario being agreed, as one visitor sees it. */
export interface LobbyInfo {
  id: string;
  title: string;
  seats: LobbySeat[];
  spectators: string[];
  isOwner: boolean;
  /** Goes up with every change to the scenario. */
  revision: number;
  /** Who made this revision and how, in a sentence. */
  lastChange: string | null;
  /** What the match would be played under, if it started now. */
  terms: Terms;
  plan: Plan;
}
