import * as z from 'zod';
import { armySchema, type Army } from '../formats/army';
import { campaignMapSchema, type CampaignMap } from '../formats/campaign-map';
import { cardsSchema, deckSchema, type CardList, type CardStock, type Deck } from '../formats/cards';
import { mapSchema } from '../formats/map';
import { unitsSchema, type Units } from '../formats/profile';
import { scenarioSchema, type ScenarioWithMap } from '../formats/scenario';
import type { Catalogue } from '../skirmish/catalogue';

/** Bytes of compact JSON in one item. */
const LARGEST_ITEM = 1_000_000;
export const LARGEST_CARD_LIST = 8_000_000;
/** These two are for each player. */
export const MOST_ITEMS = 300;
export const LARGEST_HANGAR = 20_000_000;

const token = z.string().regex(/^[\w-]{8,40}$/, 'expected 8 to 40 letters, digits or hyphens');

export const saveSchema = z.strictObject({
  id: token,
  /** Null deletes the item. */
  file: z
    .discriminatedUnion('format', [
      armySchema,
      unitsSchema,
      scenarioSchema.extend({ map: mapSchema }),
      deckSchema,
      cardsSchema,
      campaignMapSchema,
    ])
    .nullable(),
  /** The revision that was edited, or 0 for a new item. */
  base: z.int().min(0).max(1e9),
  /** The tab, and its count of edits. With them, a save that is sent twice or out of order does no harm. */
  writer: token,
  serial: z.int().min(1),
});

export const sharingSchema = z.strictObject({ id: token, shared: z.boolean() });

export const shareTokenSchema = z.strictObject({ token: z.string().max(100) });

export type Save = Omit<z.infer<typeof saveSchema>, 'file'> & { file: ItemFile | null };

export type ItemFile = Army | Units | ScenarioWithMap | Deck | CardList | CampaignMap;

export interface Item {
  id: string;
  file: ItemFile;
  updatedAt: string;
}

export interface StoredItem extends Item {
  revision: number;
  /** For its share link, while it has one. */
  token: string | null;
}

/** A conflict changes nothing, and gives the item as someone else left it. */
export type Receipt = { revision: number } | { conflict: StoredItem };

/** All that comes with Sortie. */
export type Stock = Catalogue & CardStock & { campaignMaps: ReadonlyMap<string, CampaignMap> };

/** The stock, as the entries of its maps. */
export type StockEntries = {
  [Part in keyof Stock]: Stock[Part] extends ReadonlyMap<string, infer Entry> ? [string, Entry][] : never;
};

export const isArmy = (file: ItemFile): file is Army => file.format === 'sortie/army';
export const isUnits = (file: ItemFile): file is Units => file.format === 'sortie/units';
export const isScenario = (file: ItemFile): file is ScenarioWithMap => file.format === 'sortie/scenario';
export const isDeck = (file: ItemFile): file is Deck => file.format === 'sortie/deck';
export const isCardList = (file: ItemFile): file is CardList => file.format === 'sortie/cards';
export const isCampaignMap = (file: ItemFile): file is CampaignMap => file.format === 'sortie/campaign-map';

/** Why an item of so many bytes of compact JSON cannot be kept, if it cannot. */
export function whyTooLarge(file: ItemFile, bytes: number): string | undefined {
  const [what, most] = isCardList(file)
    ? ['A card list', LARGEST_CARD_LIST]
    : ['An army, a scenario, a deck or a file of units', LARGEST_ITEM];
  return bytes > most ? `${what} is at most ${most / 1e6} MB as JSON.` : undefined;
}
