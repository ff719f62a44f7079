import type { StoreApi } from 'zustand';
import type { GameTypes, Seat } from '#shared/engine/game';
import type { Line } from '#shared/engine/narration';
import type { Director } from './directing';

/** What is being shown, which may be behind what the server has said. */
export interface Showing<T extends GameTypes = GameTypes> {
  shown: T['view'] | null;
  log: T['event'][];
  behind: boolean;
}

/** How one game is shown. A table, a replay and the shared parts of the HUD know a game only through this. */
export interface Presenter<T extends GameTypes = GameTypes> {
  stage: Omit<StoreApi<Showing<T>>, 'setState'>;
  director: Director<T['event'], T['view']>;
  setStage(view: T['view'], log: T['event'][]): void;
  clearStage(): void;
  narrate(view: T['view'], event: T['event']): Line;
  /** What a request to amend asks to do, where that is not to overrule the referee. */
  toAmend?: string;
  /** Lets a snapshot keep objects of the view that it replaces. */
  inherit?(sent: T['view'], before: T['view']): T['view'];
  /** For a game that can go on without a player. */
  standingOf?(view: T['view'], seat: Seat): string | undefined;
  /** What would follow if this seat conceded, or null if that would end the game. */
  goesOnWithout?(view: T['view'], seat: Seat): string | null;
  /** For a game with teams. Null for a side that plays alone. */
  teamLabelOf?(view: T['view'], seat: Seat): string | null;
}
