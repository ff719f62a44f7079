import * as z from 'zod';
import { header, id, name, whole } from './fields';
import { paint } from './miniature';
import { unitModelSchema } from './model';
import { MOST_ABILITIES, MOST_WEAPONS, profileSchema, SHIELD_SIZES } from './profile';

export const MOST_UNITS = 60;
/** With the swarms and escape craft that they bring. */
export const MOST_SHEETS = 2 * MOST_UNITS;
export const HIGHEST_RANK = 10;
export const MOST_EXP = 100_000;

const track = whole(-4, 7);

export const pilotSchema = z.strictObject({
  name: name.optional(),
  /** A pilot with a rank is a Character. */
  rank: whole(1, HIGHEST_RANK).optional(),
  /** Which arm's titles go with the rank. Ground, unless given. */
  service: z.enum(['ground', 'space']).optional(),
  /** In place of the rank's own. */
  title: name.optional(),
  /** For one who serves only that faction. */
  faction: id.optional(),
  traits: z.array(id).max(16).default([]),
  mods: z.array(id).max(16).optional(),
  /** Heroic traits and heroic modifications. */
  heroics: z.array(id).max(16).optional(),
  /** Earned and not yet spent. */
  exp: whole(0, MOST_EXP).optional(),
  /** Rolled before play, unless given. */
  health: track.optional(),
  mind: track.optional(),
});

export const armyUnitSchema = z.strictObject({
  profile: id,
  name: name.optional(),
  /** The army's, unless given. */
  paint: paint.optional(),
  /** In place of the profile's miniature. */
  model: unitModelSchema.optional(),
  /** Which of the profile's weapons it takes. The first carried one starts in hand unless the player picks another. */
  weapons: z.array(id).max(MOST_WEAPONS),
  /** One of the profile's choices of shield. */
  shield: z.enum(SHIELD_SIZES).optional(),
  /** Which of the profile's optional abilities it takes, manual ones too. */
  abilities: z
    .array(id)
    .max(2 * MOST_ABILITIES)
    .optional(),
  /** Which of the profile's other abilities it leaves off. The table must agree to that. */
  without: z.array(id).max(MOST_ABILITIES).optional(),
  commander: z.boolean().default(false),
  /** The name of its platoon or squadron. */
  group: name.optional(),
  /** A vehicle that commands its group. A Command Squad does so without being told. */
  leader: z.boolean().optional(),
  commando: z.boolean().optional(),
  /** Fields a suit as its SD version. */
  sd: z.boolean().optional(),
  /** How many swarms its launcher holds. It is full, unless given. */
  swarms: whole(0, 6).optional(),
  pilot: pilotSchema.default({ traits: [] }),
});

export const armySchema = z.strictObject({
  ...header('army'),
  name,
  faction: id,
  /** The points limit that the army was built for. */
  limit: whole(1, 100_000),
  /** Each profile's own, unless given. */
  paint: paint.optional(),
  units: z.array(armyUnitSchema).max(MOST_UNITS, `an army has at most ${MOST_UNITS} units`),
  /** The custom profiles that its units use, so that it needs no other file. */
  profiles: z
    .array(profileSchema)
    .max(2 * MOST_UNITS)
    .optional(),
});

/** Characters that come ready made, each with the profile that it usually pilots. */
export const acesSchema = z.strictObject({
  ...header('aces'),
  aces: z.array(z.strictObject({ id, profile: id, paint: paint.optional(), pilot: pilotSchema })).max(100),
});

export type Army = z.infer<typeof armySchema>;
export type ArmyUnit = z.infer<typeof armyUnitSchema>;
export type Ace = z.infer<typeof acesSchema>['aces'][number];
export type Pilot = z.infer<typeof pilotSchema>;
