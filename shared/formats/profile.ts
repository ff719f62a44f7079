import * as z from 'zod';
import { dieTarget, header, id, name, whole } from './fields';
import { miniatureSchema } from './miniature';
import { RESERVED_WEAPON_IDS, weaponSchema } from './weapon';

export const SHIELD_SIZES = ['light', 'medium', 'heavy', 'super-heavy'] as const;

// prettier-ignore
export const UNIT_TYPES = [
  'suit', 'aircraft', 'spacecraft', 'infantry', 'vehicle', 'mobile-armour', 'swarm', 'mega', 'mobile-fighter', 'sd',
] as const;

export const MOST_WEAPONS = 32;
export const MOST_ABILITIES = 16;
export const MOST_PROFILES = 1000;

const points = whole(-1000, 1000);
const armourSchema = z.strictObject({ dice: whole(0, 6), on: dieTarget });
const locationSchema = z.strictObject({ integrity: whole(1, 12), armour: armourSchema });

const abilitySchema = z.strictObject({
  id,
  /** For an ability that is bought in levels. */
  level: whole(1, 6).optional(),
  /** For an ability that names one of the unit's weapons. */
  weapon: id.optional(),
  /** For one that names several. Beside `weapon`, these are its choices: the first that a unit takes is designated. */
  weapons: z.array(id).max(MOST_WEAPONS).optional(),
  /** For one that names a friend's profile. */
  friend: id.optional(),
  /** In place of its usual cost, in an imported profile. */
  points: points.optional(),
  /** It is bought only by a unit whose army lists it. */
  optional: z.boolean().optional(),
});

/** An ability that the referee does not know. The players carry it out themselves. */
const manualAbilitySchema = z.strictObject({
  id,
  name,
  text: z.string().max(2000),
  points,
  optional: z.boolean().optional(),
});

/** A weapon from the generic tables, under the profile's own name for it. */
const tableWeaponSchema = z.strictObject({
  table: id,
  id: id.optional(),
  name: name.optional(),
  mount: z.enum(['carried', 'mounted']).optional(),
  /** Each buys that tag. */
  sniper: z.boolean().optional(),
  volley: z.boolean().optional(),
});

const ownWeaponSchema = z
  .union([tableWeaponSchema, weaponSchema])
  .refine((weapon) => !RESERVED_WEAPON_IDS.includes(weapon.id ?? ''), 'that id is reserved; give the weapon another');

export const profileSchema = z.strictObject({
  id,
  name,
  faction: id,
  /** Where it was imported from. Such a profile stands as it was typed, and is not held to the creation guide. */
  source: name.optional(),
  /** An SD profile gives the figures of the full-sized suit. */
  type: z.enum(UNIT_TYPES).default('suit'),
  tags: z
    .array(z.enum(['command', 'space-unsuitable', 'gundam']))
    .max(3)
    .default([]),
  /** 0 for an imported unit that never moves. */
  move: whole(0, 30),
  boost: whole(1, 60).nullable(),
  /** A vehicle's Flank Speed. Twice Move, unless given. */
  flank: whole(1, 60).optional(),
  /** For a unit with locations, these two are the Torso's. */
  integrity: whole(1, 12),
  armour: armourSchema,
  locations: z.strictObject({ head: locationSchema, arm: locationSchema, leg: locationSchema }).optional(),
  shield: z.enum(SHIELD_SIZES).nullable(),
  /** Shields that a unit may buy, in place of any that it comes with. */
  shieldChoices: z
    .array(z.strictObject({ size: z.enum(SHIELD_SIZES), points }))
    .max(SHIELD_SIZES.length)
    .optional(),
  /** False for a machine with nothing to punch with (melee.no-weapon). As its type has it, unless given. */
  fists: z.boolean().optional(),
  /** Of a vehicle's miniature, in millimetres. It sets the size of the base. */
  length: whole(20, 140).optional(),
  squad: z.enum(['command', 'rifle', 'heavy']).optional(),
  /** Transport slots. Each holds a passenger or a load of bombs. */
  transport: whole(0, 6).default(0),
  launcher: z.strictObject({ swarm: id, capacity: whole(1, 6), range: whole(1, 60), control: whole(1, 6) }).optional(),
  /** The book's own base cost, where it prints one. Otherwise the creation guide's formula prices the unit. */
  printedCost: whole(0, 5000).optional(),
  /** What an imported profile with the Command tag pays to be a Commander. */
  commandPoints: whole(0, 1000).optional(),
  /** The figures that the book does not give, which were worked out by its creation guide. */
  derived: z
    .array(z.enum(['move', 'boost', 'integrity', 'armour', 'shield', 'weapons', 'abilities']))
    .max(7)
    .default([]),
  abilities: z.array(abilitySchema).max(MOST_ABILITIES),
  manual: z.array(manualAbilitySchema).max(MOST_ABILITIES).optional(),
  weapons: z.array(ownWeaponSchema).max(MOST_WEAPONS),
  miniature: miniatureSchema,
});

export const unitsSchema = z.strictObject({
  ...header('units'),
  name: name.optional(),
  units: z.array(profileSchema).max(MOST_PROFILES),
});

export type Profile = z.infer<typeof profileSchema>;
export type Units = z.infer<typeof unitsSchema>;
export type ManualAbility = z.infer<typeof manualAbilitySchema>;
export type UnitTypeId = Profile['type'];
export type ShieldSize = (typeof SHIELD_SIZES)[number];
export type AbilityTaken = z.infer<typeof abilitySchema>;

/** Imported, or designed in a hangar. */
export const isCustom = ({ id, source }: Profile): boolean => source !== undefined || id.startsWith('custom-');
