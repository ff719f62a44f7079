export const LONGEST_NAME = 40;
export const LONGEST_CHAT = 500;
/** Bytes in one socket message, and in one request's body. */
export const LARGEST_MESSAGE = 65_536;
export const MOST_RULER_POINTS = 12;
export const MOST_PINNED_RULERS = 6;
export const PLAYER_KEY = /^[\w-]{48}$/;
export const MOST_LOOSE_DICE = 30;
export const MOST_STOPS = 32;
export const MOST_POINTS = 100_000;
export const LONGEST_PURPOSE = 60;
/** Bytes of compact JSON in a lobby's terrain. An edit has room to name it all, and all that replaces it. */
export const LARGEST_TERRAIN = 1_000_000;
export const LARGEST_TERRAIN_EDIT = 2_100_000;
/** Bytes in a position from a match file, sent to start a game from. */
export const LARGEST_POSITION = 1_000_000;
/** The header that carries the host's password, percent-encoded, and the status that asks for it. */
export const PASSWORD_HEADER = 'x-host-password';
export const PASSWORD_NEEDED = 401;
