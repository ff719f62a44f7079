export const GAME_IDS = ['skirmish', 'ms-war', 'gundam-war', 'campaign'] as const;

export type GameId = (typeof GAME_IDS)[number];

/** The games that are played with a deck for each seat, and so share one kind of lobby. */
export const CARD_GAME_IDS = ['ms-war', 'gundam-war'] as const satisfies GameId[];

export type CardGameId = (typeof CARD_GAME_IDS)[number];

export const GAME_NAMES: Record<GameId, string> = {
  skirmish: 'Mobile Suit Skirmish',
  'ms-war': 'M.S. War',
  'gundam-war': 'Gundam War',
  campaign: 'Campaign',
};
