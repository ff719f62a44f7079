import * as z from 'zod';
import { header, id, name, whole } from './fields';

const MOST_UNITS = 60;

const track = whole(-4, 7);

export const pilotSchema = z.strictObject({
  name: name.optional(),
  /** A pilot with a rank is a Character. */
  rank: whole(1, 10).optional(),
  traits: z.array(id).max(5).default([]),
  heroics: z.array(id).max(5).optional(),
  /** Rolled before play, unless given. */
  health: track.optional(),
  mind: track.optional(),
});

const armyUnitSchema = z.strictObject({
  profile: id,
  name: name.optional(),
  /** Which of the profile's weapons it takes. The first carried one starts in hand unless the player picks another. */
  weapons: z.array(id).max(16),
  /** Which of the profile's optional abilities it takes. */
  abilities: z.array(id).max(8).optional(),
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
  units: z.array(armyUnitSchema).min(1).max(MOST_UNITS),
});

export type Army = z.infer<typeof armySchema>;
export type ArmyUnit = z.infer<typeof armyUnitSchema>;
export type Pilot = z.infer<typeof pilotSchema>;
