import type { Miniature } from '../formats/miniature';

export const MINIATURES_PATH = '/api/miniatures';

/** The design of each stock profile, which a card's `art` may name. */
export type StockMiniatures = { id: string; miniature: Miniature }[];
