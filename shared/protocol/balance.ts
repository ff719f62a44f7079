import type { Contender } from '../engine/win-rate';

export const BALANCE_PATH = '/balance';
export const MOST_BALANCE_GAMES = 500;

/** Where a balance check stands. The answer to a request is one of these to a line, for as long as the check runs. */
export interface BalanceNews {
  /** The scenario's teams, or the two armies. */
  contenders: Contender[];
  played: number;
  draws: number;
  /** Games that went on too long to finish. */
  cutOff: number;
  /** In all games, those under way included. */
  decisions: number;
  /** Why the server gave up, if it did. */
  stopped?: string;
}
