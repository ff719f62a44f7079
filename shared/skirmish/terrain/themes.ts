export const PIECE_SIZES = ['large', 'medium', 'small'] as const;

/** By size, the kinds of terrain that suit a theme, each with the scale that it is laid at. */
export type Theme = Record<(typeof PIECE_SIZES)[number], Record<string, number>>;

const military: Theme = {
  large: { factory: 1, hangar: 0.9, minefield: 1.2 },
  medium: { ruins: 1, bunker: 0.9, 'fuel-tank': 1, 'ammo-dump': 0.9 },
  small: { emplacement: 0.8, trench: 0.7, crater: 0.6, containers: 1 },
};

const wilderness: Theme = {
  large: { hill: 0.9, lake: 0.8, ridge: 0.9 },
  medium: { woods: 0.85, marsh: 0.9, ravine: 0.7 },
  small: { crag: 0.65, pond: 0.5, rubble: 0.6 },
};

const urban: Theme = {
  large: { hospital: 1, offices: 1, skyscraper: 1 },
  medium: { apartments: 0.9, store: 1, townhouse: 1, woods: 0.7 },
  small: { wall: 0.7, house: 1, yard: 0.45 },
};

const plains: Theme = {
  large: { field: 1.2, hill: 0.8 },
  medium: { barn: 1.1, woods: 0.7, marsh: 0.7 },
  small: { house: 1, wall: 0.7, pond: 0.5 },
};

/** The book's themes are all of the ground, so in space every roll gives this one. */
export const SPACE: Theme = {
  large: { hulk: 0.8, 'asteroid-belt': 1 },
  medium: { wreck: 0.9, asteroid: 1 },
  small: { 'debris-field': 0.6 },
};

/** env.terrain-roll, r.env-tables */
export const themeOn = (face: number): Theme =>
  face === 1 ? military : face <= 3 ? wilderness : face === 4 ? urban : plains;
