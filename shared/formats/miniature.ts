import * as z from 'zod';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'give a colour as #rrggbb');

/** The kit's choices. Any one fits with any other, in either family; the first of each list is the default. */
export const MINIATURE_PARTS = {
  build: ['standard', 'light', 'heavy'],
  head: ['trooper', 'crested', 'horned', 'finned', 'scoped', 'hooded', 'domed'],
  chest: ['vented', 'plated', 'piped', 'keeled', 'barrel'],
  shoulders: ['plain', 'layered', 'flared', 'spiked', 'horned', 'slab', 'compact'],
  arms: ['plain', 'gauntlets', 'ribbed'],
  skirt: ['short', 'long', 'bell', 'none'],
  legs: ['plain', 'armoured', 'piped', 'flared', 'ribbed'],
  backpack: ['thrusters', 'container', 'tanks', 'wings', 'radio'],
} as const;

const choice = <const Options extends readonly [string, ...string[]]>(options: Options) =>
  z.enum(options).prefault(options[0]);

/** Which parts of the kit make up a miniature, and its paint. It never changes a ruling. */
export const miniatureSchema = z.strictObject({
  /** Faceted armour and a visor, or curved armour and one eye. */
  family: z.enum(['angular', 'rounded']),
  build: choice(MINIATURE_PARTS.build),
  head: choice(MINIATURE_PARTS.head),
  chest: choice(MINIATURE_PARTS.chest),
  shoulders: choice(MINIATURE_PARTS.shoulders),
  arms: choice(MINIATURE_PARTS.arms),
  skirt: choice(MINIATURE_PARTS.skirt),
  legs: choice(MINIATURE_PARTS.legs),
  backpack: choice(MINIATURE_PARTS.backpack),
  paint: z.strictObject({ main: colour, second: colour, trim: colour, glow: colour }),
});

export type Miniature = z.infer<typeof miniatureSchema>;
