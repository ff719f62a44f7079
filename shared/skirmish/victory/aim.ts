import { counted } from '../figures';
import type { Terms } from '../terms';
import { GAME_TYPES } from './game-types';

/** How the game is won, with the scenario's number of rounds in place of the roll if it gives one. */
export function aimOf({ gameType, rounds }: Pick<Terms, 'gameType' | 'rounds'>): string {
  const { summary } = GAME_TYPES[gameType];
  return rounds ? summary.replace(/D6\+\d+ rounds/, counted(rounds, 'round')) : summary;
}
