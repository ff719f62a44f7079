import * as z from 'zod';
import { armySchema, MOST_UNITS } from './army';
import { header, id, name, position, whole } from './fields';
import { mapSchema, type BattleMap } from './map';

export const gameTypeSchema = z.enum(['deathmatch', 'skirmish', 'objective', 'territory', 'battle-royale']);

export const MOST_SIDES = 6;
export const MOST_ROUNDS = 50;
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
  /** In points. The limit that its army was built for, unless given. */
  limit: whole(1, 100_000).optional(),
  /** The player cannot bring another army. */
  fixed: z.boolean().optional(),
  /** Units that start where they are put, in the zone or not, by their place in the army from 0. It fixes the army. */
  placed: z
    .array(z.strictObject({ unit: whole(0, MOST_UNITS - 1), at: position, facing: z.number().min(0).max(360) }))
    .max(MOST_UNITS)
    .optional(),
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
  /** In place of the roll: how long the game lasts, or how long the objective must be held. */
  rounds: whole(1, MOST_ROUNDS).optional(),
  /** The middle of the table, unless given. */
  objective: position.optional(),
  options: optionsSchema.prefault({}),
  sides: z
    .array(sideSchema)
    .min(2, 'a scenario has at least two sides')
    .max(MOST_SIDES, `a scenario has at most ${MOST_SIDES} sides`),
});

export type Scenario = z.infer<typeof scenarioSchema>;
/** As the editor and the hangar hold it. */
export type ScenarioWithMap = Omit<Scenario, 'map'> & { map: BattleMap };
export type ScenarioSide = Scenario['sides'][number];
export type GameType = z.infer<typeof gameTypeSchema>;
export type Environment = (typeof ENVIRONMENTS)[number];
export type TimeOfDay = (typeof TIMES)[number];
export type Options = z.infer<typeof optionsSchema>;
