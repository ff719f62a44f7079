import { strFromU8 } from 'fflate';
import type { Army } from './army';
import type { CampaignMap } from './campaign-map';
import type { CardList, Deck } from './cards';
import type { BattleMap } from './map';
import type { Units } from './profile';
import type { Scenario } from './scenario';

/** Bytes in a file with its models and pictures inside. */
export const LARGEST_BUNDLE = 128_000_000;
/** And in all but those. */
export const LARGEST_TEXT = 16_000_000;

type Single = Army | Units | BattleMap | Scenario | Deck | CardList | CampaignMap;
export type Bundled = Single | { format: 'sortie/hangar'; version: 1; files: Single[] };

/** Is shown each hash and what it is for, and gives the hash to put in its place. */
type Visit = (hash: string, use: string) => string;

const withModel = <T extends { model?: { hash: string } | undefined }>(thing: T, use: string, visit: Visit): T =>
  thing.model ? { ...thing, model: { ...thing.model, hash: visit(thing.model.hash, `The model of ${use}`) } } : thing;

const visitArmy = (army: Army, visit: Visit): Army => ({
  ...army,
  units: army.units.map((unit, index) => withModel(unit, `unit ${index + 1} of ${army.name}`, visit)),
});

function visitMap(map: BattleMap, visit: Visit): BattleMap {
  const { name, table, terrain } = map;
  return {
    ...map,
    table: table.picture ? { ...table, picture: visit(table.picture, `The mat picture of ${name}`) } : table,
    terrain: terrain.map((piece, index) => withModel(piece, `piece ${index + 1} of ${name}`, visit)),
  };
}

function visitSingle(file: Single, visit: Visit): Single {
  if (file.format === 'sortie/units' || file.format === 'sortie/campaign-map') return file;
  if (file.format === 'sortie/deck' || file.format === 'sortie/cards') {
    const cards = file.cards?.map((card) =>
      card.scan ? { ...card, scan: visit(card.scan, `The scan of ${card.name}`) } : card,
    );
    return { ...file, ...(cards && { cards }) };
  }
  if (file.format === 'sortie/army') return visitArmy(file, visit);
  if (file.format === 'sortie/map') return visitMap(file, visit);
  return {
    ...file,
    map: typeof file.map === 'string' ? file.map : visitMap(file.map, visit),
    sides: file.sides.map((side) =>
      typeof side.army === 'string' ? side : { ...side, army: visitArmy(side.army, visit) },
    ),
  };
}

const visitFile = (file: Bundled, visit: Visit): Bundled =>
  file.format === 'sortie/hangar'
    ? { ...file, files: file.files.map((each) => visitSingle(each, visit)) }
    : visitSingle(file, visit);

/** Each hash that some files use, with its first use in words that can open a sentence. */
export function usesIn(files: Bundled[]): Map<string, string> {
  const uses = new Map<string, string>();
  for (const file of files)
    visitFile(file, (hash, use) => {
      if (!uses.has(hash)) uses.set(hash, use);
      return hash;
    });
  return uses;
}

export const assetsIn = (file: Bundled): string[] => [...usesIn([file]).keys()];

export const withHashes = <File extends Bundled>(file: File, renamed: ReadonlyMap<string, string>): File =>
  visitFile(file, (hash) => renamed.get(hash) ?? hash) as File;

/** The file's JSON, with those of the assets that it uses. */
export function writeBundle(file: Bundled, assets: ReadonlyMap<string, Uint8Array>): string {
  const used = assetsIn(file);
  const inside = used.flatMap((hash) => {
    const bytes = assets.get(hash);
    return bytes ? [[hash, btoa(strFromU8(bytes, true))]] : [];
  });
  // Indenting must not take a full hangar past the size that can be read back.
  const indent = JSON.stringify(file, null, 2).length < LARGEST_TEXT * 0.9 ? 2 : 0;
  return `${JSON.stringify(used.length > 0 ? { ...file, assets: Object.fromEntries(inside) } : file, null, indent)}\n`;
}
