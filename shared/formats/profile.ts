import * as z from 'zod';
import { dieTarget, header, id, name, whole } from './fields';
import { miniatureSchema } from './miniature';
import { weaponSchema } from './weapon';

export const SHIELD_SIZES = ['light', 'medium', 'heavy', 'super-heavy'] as const;

const abilitySchema = z.strictObject({
  id,
  /** For an ability that is bought in levels. */
  level: whole(1, 4).optional(),
  /** For an ability that names one of the unit's weapons. */
  weapon: id.optional(),
});

/** A weapon from the generic tables, under the profile's own name for it. */
const tableWeaponSchema = z.strictObject({
  table: id,
  id: id.optional(),
  name: name.optional(),
  mount: z.enum(['carried', 'mounted']).optional(),
  /** Buys the Sniper tag. */
  sniper: z.boolean().optional(),
});

export const profileSchema = z.strictObject({
  id,
  name,
  faction: id,
  tags: z
    .array(z.enum(['command', 'space-unsuitable']))
    .max(2)
    .default([]),
  move: whole(1, 30),
  boost: whole(1, 60).nullable(),
  integrity: whole(1, 12),
  armour: z.strictObject({ dice: whole(0, 6), on: dieTarget }),
  shield: z.enum(SHIELD_SIZES).nullable(),
  /** False for a machine with nothing to punch with (melee.no-weapon). */
  fists: z.boolean().default(true),
  /** The book's own base cost, where it prints one. Otherwise the creation guide's formula prices the unit. */
  printedCost: whole(0, 5000).optional(),
  /** The figures that the book does not give, which were worked out by its creation guide. */
  derived: z.array(z.enum(['move', 'boost', 'integrity', 'armour', 'shield', 'weapons', 'abilities'])).max(7),
  abilities: z.array(abilitySchema).max(8),
  weapons: z.array(z.union([tableWeaponSchema, weaponSchema])).max(16),
  miniature: miniatureSchema,
});

export const unitsSchema = z.strictObject({ ...header('units'), units: z.array(profileSchema).max(1000) });

export type Profile = z.infer<typeof profileSchema>;
export type ShieldSize = (typeof SHIELD_SIZES)[number];
export type AbilityTaken = z.infer<typeof abilitySchema>;
