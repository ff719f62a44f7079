import * as z from 'zod';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'give a colour as #rrggbb');
export const paint = z.strictObject({ main: colour, second: colour, trim: colour, glow: colour });

/** The suit kit's choices. Any one fits with any other, in either family; the first of each list is the default. */
export const MINIATURE_PARTS = {
  build: ['standard', 'light', 'heavy'],
  head: ['trooper', 'crested', 'horned', 'finned', 'scoped', 'hooded', 'domed', 'swept', 'crowned'],
  chest: ['vented', 'plated', 'piped', 'keeled', 'barrel'],
  shoulders: ['plain', 'layered', 'flared', 'spiked', 'horned', 'slab', 'compact', 'petals'],
  arms: ['plain', 'gauntlets', 'ribbed'],
  skirt: ['short', 'long', 'bell', 'none'],
  legs: ['plain', 'armoured', 'piped', 'flared', 'ribbed'],
  backpack: ['thrusters', 'container', 'tanks', 'wings', 'radio', 'binders', 'hive', 'halo', 'pylons'],
} as const;

const choice = <const Options extends readonly [string, ...string[]]>(options: Options) =>
  z.enum(options).prefault(options[0]);

export const suitDesignSchema = z.strictObject({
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
  paint,
});

/** Which kit a miniature comes from, which of its parts make it up, and its paint. It never changes a ruling. */
export const miniatureSchema = z.discriminatedUnion('family', [
  suitDesignSchema,
  z.strictObject({
    family: z.literal('aircraft'),
    frame: choice(['delta', 'gull', 'twin-tail', 'flying-wing', 'sled', 'lifter', 'twin-rotor', 'stub']),
    paint,
  }),
  z.strictObject({ family: z.literal('spacecraft'), frame: choice(['dart', 'gunboat', 'lancer', 'pod']), paint }),
  z.strictObject({
    family: z.literal('vehicle'),
    chassis: choice(['tracked', 'wheeled', 'hover', 'boat']),
    turret: choice(['twin', 'raised', 'autocannon', 'missiles', 'dish']),
    paint,
  }),
  z.strictObject({
    family: z.literal('infantry'),
    squad: choice(['rifle', 'command', 'heavy']),
    helmet: choice(['round', 'flared']),
    paint,
  }),
  z.strictObject({
    family: z.literal('mobile-armour'),
    frame: choice(['strider', 'teardrop', 'crab', 'orb', 'spire']),
    paint,
  }),
  z.strictObject({ family: z.literal('swarm'), drone: choice(['cone', 'bulb']), paint }),
]);

export type Paint = z.infer<typeof paint>;
export type Miniature = z.infer<typeof miniatureSchema>;
export type SuitDesign = z.infer<typeof suitDesignSchema>;
export type DesignOf<Family extends Miniature['family']> = Extract<Miniature, { family: Family }>;
