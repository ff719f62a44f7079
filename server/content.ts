import { isRefusal } from '#shared/engine/refusal';
import { acesSchema, armySchema } from '#shared/formats/army';
import { type CampaignMap, campaignMapSchema } from '#shared/formats/campaign-map';
import { type CardList, type CardOf, cardsSchema, type CardStock, deckSchema } from '#shared/formats/cards';
import { mapSchema, terrainKitSchema } from '#shared/formats/map';
import { unitsSchema } from '#shared/formats/profile';
import { checkFile, type FileSchema } from '#shared/formats/read-file';
import { type Scenario, scenarioSchema } from '#shared/formats/scenario';
import { armourySchema } from '#shared/formats/weapon';
import type { CardGameId } from '#shared/protocol/games';
import type { Catalogue } from '#shared/skirmish/catalogue';

const files = import.meta.glob(['../models/**/*.json', '../maps/**/*.json'], { eager: true, import: 'default' });

/** The files whose path starts this way, by name, each checked as an imported one would be. */
function read<T>(start: string, schema: FileSchema<T>): Map<string, T> {
  const found = Object.entries(files).filter(([path]) => path.startsWith(`../${start}`));
  return new Map(
    found.map(([path, json]) => {
      const content = checkFile(json, schema);
      if (isRefusal(content)) throw new Error(`${path}: ${content.refused}`);
      return [path.replace(/^.*\/|\.json$/g, ''), content];
    }),
  );
}

const byId = <File, T extends { id: string }>(found: Map<string, File>, list: (file: File) => T[]) =>
  new Map([...found.values()].flatMap(list).map((thing) => [thing.id, thing]));

/** All that comes with Sortie for Skirmish. */
export const catalogue: Catalogue = {
  terrain: byId(read('models/terrain.json', terrainKitSchema), ({ pieces }) => pieces),
  weapons: byId(read('models/weapons.json', armourySchema), ({ weapons }) => weapons),
  profiles: byId(read('models/profiles/', unitsSchema), ({ units }) => units),
  aces: byId(read('models/aces.json', acesSchema), ({ aces }) => aces),
  armies: read('models/armies/', armySchema),
  maps: read('maps/battlefields/', mapSchema),
  scenarios: read('maps/scenarios/', scenarioSchema),
};

/** The tables of guided battles. No list of scenarios offers them. */
export const lessons: ReadonlyMap<string, Scenario> = read('maps/lessons/', scenarioSchema);

/** The first is the default. */
export const campaignMaps: ReadonlyMap<string, CampaignMap> = read('maps/campaigns/', campaignMapSchema);

const cardLists: CardList[] = [...read('models/cards/', cardsSchema).values()];

function cardsOf<G extends CardGameId>(game: G): Map<string, CardOf<G>> {
  const cards = cardLists.flatMap((list) => (list.game === game ? (list as CardList<G>).cards : []));
  return new Map(cards.map((card) => [card.number, card]));
}

export const cardStock: CardStock = {
  'ms-war': cardsOf('ms-war'),
  'gundam-war': cardsOf('gundam-war'),
  decks: read('models/decks/', deckSchema),
};
