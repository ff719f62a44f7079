import * as z from 'zod';
import { armySchema } from './army';
import { header, id, name, position, whole } from './fields';
import { mapSchema } from './map';

export const gameTypeSchema = z.enum(['deathmatch', 'skirmish', 'objective', 'territory', 'battle-royale']);

export const MOST_SIDES = 6;
export const ENVIRONMENTS = ['clear', 'minovsky', 'bad-weather', 'debris', 'atmosphere'] as const;
export const TIMES = ['day', 'dawn', 'dusk', 'night'] as const;

/** The conditions, optional rules and rulings that a table settles before play. Each default comes first. */
export const optionsSchema = z.strictObject({
  environment: z.enum([...ENVIRONMENTS, 'rolled']).default('clear'),
  time: z.enum([...TIMES, 'rolled']).default('day'),
  moveMeasure: z.enum(['centre', 'front-to-back']).default('centre'),
  meleeRange: z.enum(['six-inches', 'base-contact']).default('six-inches'),
  smallestPool: z.literal([0, 1]).default(0),
  stalemate: z.boolean().default(true),
  torsoCritical: z.enum(['kills', 'kills-on-six']).default('kills'),
  fragileDiscount: z.boolean().default(true),
  shootTerrain: z.boolean().default(true),
  microScale: z.boolean().default(false),
  overkill: z.boolean().default(false),
  penetrationCover: z.boolean().default(false),
  rearm: z.boolean().default(false),
  steadyPilots: z.boolean().default(false),
  abilitiesOptional: z.boolean().default(false),
  editWeapons: z.boolean().default(false),
});

const sideSchema = z.strictObject({
  /** The name of an army that comes with Sortie, or a whole army. */
  army: z.union([id, armySchema]),
  /** Two opposite corners of the deployment zone. */
  zone: z.tuple([position, position]),
  /** Sides with the same number are allies. A side without one fights alone. */
  team: whole(1, MOST_SIDES).optional(),
});

export const scenarioSchema = z.strictObject({
  ...header('scenario'),
  name,
  briefing: z.string().max(2000).default(''),
  /** The name of a map that comes with Sortie, or a whole map. */
  map: z.union([id, mapSchema]),
  gameType: gameTypeSchema,
  /** The middle of the table, unless given. */
  objective: position.optional(),
  options: optionsSchema.prefault({}),
  sides: z
    .array(sideSchema)
    .min(2, 'a scenario has at least two sides')
    .max(MOST_SIDES, `a scenario has at most ${MOST_SIDES} sides`),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type GameType = z.infer<typeof gameTypeSchema>;
export type Environment = (typeof ENVIRONMENTS)[number];
export type TimeOfDay = (typeof TIMES)[number];
export type Options = z.infer<typeof optionsSchema>;
