import * as z from 'zod';
import { armySchema } from './army';
import { campaignMapSchema } from './campaign-map';
import { cardsSchema, deckSchema } from './cards';
import { mapSchema } from './map';
import { assetHash } from './model';
import { unitsSchema } from './profile';
import { scenarioSchema } from './scenario';

const hinted = { $schema: z.string().optional() };
const bundled = { ...hinted, assets: z.record(assetHash, z.base64()).optional() };

/** What a file may hold as it is typed, before defaults are filled in. They are kept in docs/schemas. */
export const jsonSchemas = (): [name: string, schema: object][] =>
  Object.entries({
    map: mapSchema.extend(bundled),
    scenario: scenarioSchema.extend(bundled),
    army: armySchema.extend(bundled),
    units: unitsSchema.extend(hinted),
    cards: z.union(cardsSchema.options.map((option) => (option as z.ZodObject).extend(bundled))),
    deck: z.union(deckSchema.options.map((option) => (option as z.ZodObject).extend(bundled))),
    'campaign-map': campaignMapSchema.extend(hinted),
  }).map(([name, schema]) => [name, z.toJSONSchema(schema.meta({ title: `sortie/${name}` }), { io: 'input' })]);
