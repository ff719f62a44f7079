import type { GameId } from '#shared/protocol/games';

export const GAME_NAMES: Record<GameId, string> = { skirmish: 'Mobile Suit Skirmish', 'ms-war': 'M.S. War' };
