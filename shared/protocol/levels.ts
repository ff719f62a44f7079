import type { GameId } from './games';

/** How well the computer plays. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

export const USUAL_LEVEL: Level = 'normal';

/** The card games have one bot worth playing. A campaign's level is that of its battles. */
export const hasLevels = (game: GameId): boolean => game === 'skirmish' || game === 'campaign';
