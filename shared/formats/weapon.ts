import * as z from 'zod';
import { dieTarget, header, id, name, whole } from './fields';
import { LONGEST_RANGE } from './longest-range';

/** What a weapon looks like on a miniature. It never changes a ruling. */
// prettier-ignore
export const WEAPON_LOOKS = [
  'built-in', 'machine-gun', 'shotgun', 'rifle', 'long-rifle', 'beam-rifle', 'beam-pistol', 'gatling', 'bazooka',
  'cannon', 'grenade', 'rocket-pod', 'bomb', 'claw', 'lance', 'axe', 'sword', 'saber',
] as const;

// prettier-ignore
export const WEAPON_TAGS = [
  'blast', 'bomb', 'disposable', 'fire', 'limited-ammo', 'multi-target', 'penetration', 'piercing-strike', 'point-blank',
  'reload-quick', 'reload-slow', 'small-arms', 'sniper', 'spray', 'volley',
] as const;

const common = {
  id,
  name,
  mount: z.enum(['carried', 'mounted']),
  tags: z.array(z.enum(WEAPON_TAGS)).max(WEAPON_TAGS.length),
  accuracy: dieTarget,
  critical: dieTarget.nullable(),
  damage: whole(1, 20),
  points: whole(0, 1000),
  look: z.enum(WEAPON_LOOKS),
};

/** The first is a unit's fists. Every object already has the second as a key. */
export const RESERVED_WEAPON_IDS = ['unarmed', 'constructor'];

const inches = whole(0, LONGEST_RANGE);

const rangedWeaponSchema = z.strictObject({
  ...common,
  kind: z.literal('ranged'),
  class: z.enum(['low-calibre', 'medium-calibre', 'high-calibre', 'explosive', 'beam']),
  /** Shots. */
  dice: z.union([whole(1, 10), z.literal('D6')]),
  range: z.tuple([inches, inches]).refine(([least, most]) => least <= most, 'give the minimum range first'),
});

const meleeWeaponSchema = z.strictObject({
  ...common,
  kind: z.literal('melee'),
  class: z.enum(['solid', 'beam']),
  /** Attack. */
  dice: whole(1, 10),
  dexterity: whole(-3, 6),
});

export const weaponSchema = z.discriminatedUnion('kind', [rangedWeaponSchema, meleeWeaponSchema]);

export const armourySchema = z.strictObject({ ...header('weapons'), weapons: z.array(weaponSchema).max(500) });

export type RangedWeapon = z.infer<typeof rangedWeaponSchema>;
export type MeleeWeapon = z.infer<typeof meleeWeaponSchema>;
export type Weapon = RangedWeapon | MeleeWeapon;
export type WeaponTag = Weapon['tags'][number];
export type WeaponLook = Weapon['look'];
