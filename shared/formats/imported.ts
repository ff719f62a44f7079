import type { ItemFile } from '../protocol/hangar';
import type { Catalogue } from '../skirmish/catalogue';

/** The stock, with the player's own profiles after it. */
export type ImportContent = Pick<Catalogue, 'profiles' | 'weapons' | 'aces'>;

/** What came of reading one file. */
export interface Reading {
  kind: 'map' | 'scenario' | 'army' | 'units' | 'cards' | 'deck' | 'campaign-map' | 'hangar' | 'unknown';
  /** Empty if it was refused. An illegal army or deck is still given, with its problems. */
  files: ItemFile[];
  /** The models and pictures that came inside it, by hash. */
  assets?: Map<string, Uint8Array>;
  problems: string[];
  warnings: string[];
}

export const refused = (kind: Reading['kind'], ...problems: string[]): Reading => ({
  kind,
  files: [],
  problems,
  warnings: [],
});

const LIMIT_STEP = 100;
const HIGHEST_LIMIT = 100_000;

/** For an army that names no limit. */
export const limitFor = (points: number): number =>
  Math.min(HIGHEST_LIMIT, Math.max(1, Math.ceil(points / LIMIT_STEP)) * LIMIT_STEP);
