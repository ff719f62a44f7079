import * as z from 'zod';
import { armySchema } from './army';
import { header, id, name, position } from './fields';
import { mapSchema } from './map';

export const gameTypeSchema = z.enum(['deathmatch', 'skirmish', 'objective', 'territory']);

/** The rulings that a table may settle either way. Each default comes first. */
export const optionsSchema = z.strictObject({
  moveMeasure: z.enum(['centre', 'front-to-back']).default('centre'),
  meleeRange: z.enum(['six-inches', 'base-contact']).default('six-inches'),
  smallestPool: z.literal([0, 1]).default(0),
  stalemate: z.boolean().default(true),
  microScale: z.boolean().default(false),
});

const sideSchema = z.strictObject({
  /** The name of an army that comes with Sortie, or a whole army. */
  army: z.union([id, armySchema]),
  /** Two opposite corners of the deployment zone. */
  zone: z.tuple([position, position]),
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
  sides: z.array(sideSchema).length(2, 'a scenario has two sides'),
});

export type Scenario = z.infer<typeof scenarioSchema>;
export type GameType = z.infer<typeof gameTypeSchema>;
export type Options = z.infer<typeof optionsSchema>;
