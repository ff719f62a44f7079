import type { Effort } from '../bots/bot-game';

/** Who plays what, in one game. */
export interface Lineup<Setup = unknown> {
  setup: Setup;
  title: string;
  /** By seat. A side without allies is a team of one. */
  sides: { name: string; team: number }[];
}

/** What bots are set to play, as `sortie simulate` and a balance check need to know it. */
export interface Contest<Setup = unknown> extends Lineup<Setup> {
  teams: string[];
  /** For two armies that change sides. */
  armies?: { names: string[]; swapped: Lineup<Setup> };
  /** Such as "the scenario has 2 sides". */
  size: string;
  /** For a game that asks the referee. `bots` are named by seat, and what they do for it is added to `effort`. */
  referee?(view: unknown, bots: string[], seed: string, effort: Effort): unknown;
}
