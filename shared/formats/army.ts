import * as z from 'zod';
import { header, id, name, whole } from './fields';

const MOST_UNITS = 60;

const track = whole(-4, 7);

export const pilotSchema = z.strictObject({
  name: name.optional(),
  /** A pilot with a rank is a Character. */
  rank: whole(1, 10).optional(),
  traits: z.array(id).max(5).default([]),
  /** Rolled before play, unless given. */
  health: track.optional(),
  mind: track.optional(),
});

const armyUnitSchema = z.strictObject({
  profile: id,
  name: name.optional(),
  /** Which of the profile's weapons it takes. The first carried one starts in hand unless the player picks another. */
  weapons: z.array(id).max(16),
  commander: z.boolean().default(false),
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
