// The words that a campaign map may use. They stand apart from the schema so that a page needs no zod.

import type { ThemeId } from '../skirmish/terrain/themes';
import type { Mat, Theatre } from './map';

export const MAP_SIZE = 8;
export const MOST_BASES = 24;

export interface Ground {
  name: string;
  /** What a battle there is fought on. */
  theme: ThemeId;
  theatre: Theatre;
  mat: Mat;
}

/** By the letter that stands for it in a map's rows. A battle at sea is fought on an island. */
export const GROUNDS = {
  p: { name: 'Plains', theme: 'plains', theatre: 'planet', mat: 'steppe' },
  w: { name: 'Wilderness', theme: 'wilderness', theatre: 'planet', mat: 'grass' },
  d: { name: 'Desert', theme: 'plains', theatre: 'planet', mat: 'desert' },
  u: { name: 'City', theme: 'urban', theatre: 'planet', mat: 'concrete' },
  m: { name: 'Military works', theme: 'military', theatre: 'planet', mat: 'steppe' },
  s: { name: 'Sea', theme: 'wilderness', theatre: 'planet', mat: 'desert' },
  o: { name: 'Open space', theme: 'plains', theatre: 'space', mat: 'grass' },
  a: { name: 'Asteroids', theme: 'wilderness', theatre: 'space', mat: 'grass' },
  x: { name: 'Wreckage', theme: 'military', theatre: 'space', mat: 'grass' },
} satisfies Record<string, Ground>;

export type GroundLetter = keyof typeof GROUNDS;

/** campaign.factions: the sides of each war, in the order of their seats. */
export const WARS = {
  'one-year-war': { name: 'One Year War', factions: ['federation', 'zeon'] },
  gryps: { name: 'Gryps Conflict', factions: ['aeug', 'titans', 'axis'] },
};

export type WarId = keyof typeof WARS;

/** campaign.colours */
export const FACTION_COLOURS: Record<string, 'blue' | 'red' | 'yellow' | 'purple'> = {
  federation: 'blue',
  zeon: 'red',
  axis: 'red',
  aeug: 'yellow',
  titans: 'purple',
};
