import * as z from 'zod';
import { GROUNDS, MAP_SIZE, MOST_BASES } from './campaign-terms';
import { header, name, whole } from './fields';

const coordinate = whole(1, MAP_SIZE);

/** From 1, 1 at the top left: x runs east and y south. */
export const tileSchema = z.tuple([coordinate, coordinate]);

const rows = (letters: string) =>
  z
    .array(z.string().regex(new RegExp(`^[${letters}]{${MAP_SIZE}}$`), `a row is ${MAP_SIZE} of these: ${letters}`))
    .length(MAP_SIZE, `a map has ${MAP_SIZE} rows`);

/** In tiles from the top left corner of the map, which a drawing may overrun. */
const point = z.tuple([
  z
    .number()
    .min(-MAP_SIZE)
    .max(2 * MAP_SIZE),
  z
    .number()
    .min(-MAP_SIZE)
    .max(2 * MAP_SIZE),
]);

export const campaignMapSchema = z.strictObject({
  ...header('campaign-map'),
  name,
  war: z.enum(['one-year-war', 'gryps']),
  briefing: z.string().max(2000).default(''),
  /** A letter for each tile's ground, the top row first. */
  tiles: rows(Object.keys(GROUNDS).join('')),
  /** The side that each tile starts with, from 1, or a dot for none. */
  territory: rows('.123'),
  /** Whoever holds every key Base wins. */
  bases: z.array(z.strictObject({ name, at: tileSchema, key: z.boolean().default(false) })).max(MOST_BASES),
  /** No rule reads these. A map without coasts is drawn from its tiles. */
  coasts: z.array(z.array(point).min(3).max(400)).max(60).optional(),
  orbits: z
    .array(
      z.strictObject({
        around: point,
        radius: z
          .number()
          .min(0.1)
          .max(2 * MAP_SIZE),
      }),
    )
    .max(12)
    .optional(),
});

export type CampaignMap = z.infer<typeof campaignMapSchema>;
export type Tile = z.infer<typeof tileSchema>;
