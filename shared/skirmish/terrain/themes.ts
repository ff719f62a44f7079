import type { Theatre } from '../../formats/map';

export const PIECE_SIZES = ['large', 'medium', 'small'] as const;
export type PieceSize = (typeof PIECE_SIZES)[number];

/** What a table can be generated from. `rolled` leaves each quarter's theme to the dice. */
export const THEMES = [
  { id: 'rolled', name: 'Rolled for each quarter' },
  { id: 'military', name: 'Military' },
  { id: 'wilderness', name: 'Wilderness' },
  { id: 'urban', name: 'Urban' },
  { id: 'plains', name: 'Plains' },
] as const;

export type ThemeId = (typeof THEMES)[number]['id'];
type BookTheme = Exclude<ThemeId, 'rolled'>;
export type SectionTheme = BookTheme | 'wrecks' | 'rocks';

/** env.terrain-roll, r.env-tables */
export const themeOn = (face: number): BookTheme =>
  face === 1 ? 'military' : face <= 3 ? 'wilderness' : face === 4 ? 'urban' : 'plains';

export const isBuiltUp = (theme: SectionTheme): boolean => theme === 'military' || theme === 'urban';

/** The book's themes are all of the ground. In space, what people built is wreckage and the rest is rock. */
export const themeIn = (theatre: Theatre, theme: BookTheme): SectionTheme =>
  theatre !== 'space' ? theme : isBuiltUp(theme) ? 'wrecks' : 'rocks';

/** Where a piece likes to be. `generate/spots.ts` says what each means. */
export type Habit = 'fronting' | 'plot' | 'fence' | 'picket' | 'wild' | 'wooded' | 'waterside' | 'foothill' | 'adrift';

/** A kind of terrain as a theme uses it, at its size before any scaling. */
export interface Feature {
  piece: string;
  size: [width: number, height: number, depth: number];
  habit: Habit;
  name?: string;
}

const like =
  (habit: Habit) =>
  (piece: string, width: number, height: number, depth: number, name?: string): Feature => ({
    piece,
    size: [width, height, depth],
    habit,
    ...(name && { name }),
  });

const [fronting, plot, fence, picket] = [like('fronting'), like('plot'), like('fence'), like('picket')];
const [wild, waterside, foothill, adrift] = [like('wild'), like('waterside'), like('foothill'), like('adrift')];
const wooded = like('wooded');
const FLAT = 0.05;

/** `dressing` fills ground that the dice left bare. `cover` stops no base, and evens out the sides. */
type Features = Record<PieceSize | 'dressing' | 'cover', Feature[]>;

// prettier-ignore
export const FEATURES: Record<SectionTheme, Features> = {
  military: {
    large: [fronting('factory', 10, 5, 6.5), fronting('hangar', 9, 5.5, 8), picket('minefield', 12, FLAT, 6)],
    medium: [plot('ruins', 6.5, 4.5, 5.5), picket('bunker', 5.5, 2.2, 5), fronting('fuel-tank', 5, 4, 5), fronting('warehouse', 7, 4, 4.5), plot('ammo-dump', 5.5, 2.2, 5.5)],
    small: [picket('emplacement', 4.2, 1.3, 4.2), picket('trench', 7, FLAT, 1.6), wild('crater', 3.8, FLAT, 3.6), plot('containers', 4, 1.8, 2), fronting('tower', 2.2, 8, 2.2, 'Watchtower')],
    dressing: [fronting('warehouse', 6, 3.6, 4), plot('containers', 4, 1.8, 2), wooded('woods', 8, 4, 6)],
    cover: [plot('ruins', 6, 4.5, 5), wooded('woods', 8, 4, 6)],
  },
  wilderness: {
    large: [wild('hill', 15, 3, 10.5), waterside('lake', 13, FLAT, 9), foothill('ridge', 12, 7.5, 4), wooded('woods', 15, 4.4, 10, 'Forest')],
    medium: [wooded('woods', 10, 4, 7), waterside('marsh', 8.5, FLAT, 6), foothill('ravine', 10, FLAT, 2.6), foothill('crag', 6.5, 5.8, 5.5), wild('hill', 9, 2, 7, 'Knoll')],
    small: [foothill('crag', 4.2, 4, 3.6), wooded('woods', 5.5, 3.6, 4.8, 'Copse'), waterside('pond', 5, FLAT, 3.8), foothill('rubble', 4.4, 0.2, 3.2, 'Scree')],
    dressing: [wooded('woods', 11, 4.2, 8), wooded('woods', 7, 3.8, 5.5)],
    cover: [wooded('woods', 9, 4.2, 6.5)],
  },
  urban: {
    large: [fronting('hospital', 9.5, 5.5, 5.5), fronting('offices', 7, 8.5, 6.5), fronting('skyscraper', 6, 12, 6)],
    medium: [fronting('apartments', 5.5, 6, 5), fronting('store', 6, 3.2, 4.6), fronting('townhouse', 6, 4.6, 4), plot('woods', 8, 3.6, 6, 'Park')],
    small: [fronting('house', 4, 3.2, 3.2), fence('wall', 5, 1.8, 0.5), plot('yard', 5, FLAT, 4.2, 'Car park'), plot('ruins', 4.4, 3.6, 3.8)],
    dressing: [fronting('townhouse', 5.5, 4.6, 4), fronting('apartments', 5, 5.5, 4.6), fronting('house', 4, 3.2, 3.2), fronting('store', 5.5, 3, 4.2), plot('woods', 7, 3.6, 5.5, 'Park')],
    cover: [plot('woods', 7.5, 3.8, 5.5, 'Park'), plot('ruins', 5.5, 4.5, 4.6)],
  },
  plains: {
    large: [plot('field', 12, FLAT, 8), wild('hill', 14, 2.2, 9.5)],
    medium: [fronting('barn', 6, 4.2, 4.2), plot('field', 8, FLAT, 6), wooded('woods', 9, 4, 6), fronting('townhouse', 5.6, 4.5, 3.8, 'Farmhouse')],
    small: [fronting('house', 4, 3.2, 3.1), fronting('house', 4.4, 3.5, 3.2), fence('wall', 6, 1.4, 0.5), waterside('pond', 4.6, FLAT, 3.5), wooded('woods', 5.5, 3.6, 4.6, 'Copse')],
    dressing: [plot('field', 9, FLAT, 6), plot('field', 7, FLAT, 6), fronting('house', 4, 3.2, 3.1), fence('wall', 7, 1.4, 0.5), wooded('woods', 8, 4, 5.5)],
    cover: [wooded('woods', 8, 4, 6)],
  },
  wrecks: {
    large: [adrift('hulk', 6.5, 7, 15), adrift('debris-field', 14, FLAT, 8)],
    medium: [adrift('wreck', 4.5, 4.8, 9), adrift('debris-field', 9, FLAT, 5.5)],
    small: [adrift('debris-field', 5.5, FLAT, 4), adrift('wreck', 2.6, 2.8, 5.2, 'Wrecked launch')],
    dressing: [adrift('debris-field', 7, FLAT, 4.5), adrift('wreck', 2.6, 2.8, 5.2, 'Wrecked launch')],
    cover: [adrift('debris-field', 8, FLAT, 5.5)],
  },
  rocks: {
    large: [adrift('asteroid-belt', 14, FLAT, 7), adrift('asteroid', 9.5, 9.5, 8)],
    medium: [adrift('asteroid', 6.2, 6.5, 5.4), adrift('asteroid-belt', 9, FLAT, 5)],
    small: [adrift('asteroid', 3.6, 3.8, 3), adrift('debris-field', 5.5, FLAT, 3.8)],
    dressing: [adrift('asteroid', 4.4, 4.6, 3.8), adrift('asteroid', 2.4, 2.4, 2), adrift('debris-field', 7, FLAT, 4.5)],
    cover: [adrift('debris-field', 8, FLAT, 5.5)],
  },
};
