import { lookUp } from '../engine/look-up';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import type { Catalogue } from '../skirmish/catalogue';
import { fieldOf } from '../skirmish/setup/field';
import { LARGEST_BUNDLE } from './bundle';
import type { LineOf } from './issues';
import { type BattleMap, mapSchema, MOST_PIECES } from './map';
import { checkFile, formatOf, isRecord, type Json, readJson } from './read-file';
import { optionsSchema, type Scenario, scenarioSchema, type ScenarioWithMap } from './scenario';
import { type Unpacked, unpack } from './unpack';

const USUAL_ZONE_DEPTH = 12;

/** A map with the starter armies along its near and far edges. */
export function scenarioOn(map: BattleMap): ScenarioWithMap {
  const { width, depth } = map.table;
  const side = (army: string, z: number): Scenario['sides'][number] => ({
    army,
    zone: [
      [0, z],
      [width, z + USUAL_ZONE_DEPTH],
    ],
  });
  return {
    format: 'sortie/scenario',
    version: 1,
    name: map.name,
    briefing: '',
    map,
    gameType: 'skirmish',
    options: optionsSchema.parse({}),
    sides: [side('federation-starter', 0), side('zeon-starter', depth - USUAL_ZONE_DEPTH)],
  };
}

export const blankScenario = (): ScenarioWithMap =>
  scenarioOn(
    mapSchema.parse({
      format: 'sortie/map',
      version: 1,
      name: 'New scenario',
      table: { width: 60, depth: 48 },
      terrain: [],
    }),
  );

function mapOf({ map }: Scenario, { maps }: Pick<Catalogue, 'maps'>): BattleMap | Refusal {
  return typeof map === 'string' ? lookUp(maps, map, 'map') : map;
}

/** For a scenario that comes with Sortie, or has been checked. */
export function withMap(scenario: Scenario, catalogue: Pick<Catalogue, 'maps'>): ScenarioWithMap {
  const map = mapOf(scenario, catalogue);
  if (isRefusal(map)) throw new Error(map.refused);
  return { ...scenario, map };
}

export type TableContent = Pick<Catalogue, 'terrain' | 'maps' | 'armies'>;

export const tableKindOf = (value: unknown): 'map' | 'scenario' | undefined =>
  (['map', 'scenario'] as const).find((kind) => formatOf(value) === `sortie/${kind}`);

const onLine = (line: number, { refused }: Refusal) => refuse(`Line ${line}: ${refused}`);

/** A map or a scenario, as the editor opens it. It need not be playable, but all that it names must exist. */
export function checkScenario(value: unknown, lineOf: LineOf, content: TableContent): ScenarioWithMap | Refusal {
  const isMap = tableKindOf(value) === 'map';
  const file = checkFile<BattleMap | Scenario>(value, isMap ? mapSchema : scenarioSchema, lineOf);
  if (isRefusal(file)) return file;
  const scenario = file.format === 'sortie/map' ? scenarioOn(file) : file;
  const map = mapOf(scenario, content);
  if (isRefusal(map)) return onLine(lineOf(['map']), map);
  for (const [side, { army }] of scenario.sides.entries()) {
    const found = typeof army === 'string' && lookUp(content.armies, army, 'army');
    if (isRefusal(found)) return onLine(lineOf(['sides', side, 'army']), found);
  }
  const field = fieldOf(map, content);
  if (!isRefusal(field)) return { ...scenario, map };
  const faulty = map.terrain.findIndex((piece) => isRefusal(fieldOf({ ...map, terrain: [piece] }, content)));
  return onLine(lineOf([...(isMap ? [] : ['map']), 'terrain', faulty]), field);
}

/** Asked before the schema, which would first look into every piece. */
function whyTooMany(file: unknown): Refusal | undefined {
  const map = tableKindOf(file) === 'scenario' && isRecord(file) ? file['map'] : file;
  const count = isRecord(map) && map['version'] === 1 && Array.isArray(map['terrain']) ? map['terrain'].length : 0;
  return count > MOST_PIECES ? refuse(`The map has ${count} pieces; the limit is ${MOST_PIECES}.`) : undefined;
}

export interface ScenarioFile extends Unpacked {
  kind: 'map' | 'scenario';
  scenario: ScenarioWithMap;
}

export function scenarioIn(json: Json, content: TableContent): ScenarioFile | Refusal {
  const kind = tableKindOf(json.value);
  if (!kind) return refuse('The file’s "format" should be "sortie/map" or "sortie/scenario".');
  const parcel = whyTooMany(json.value) ?? unpack(json);
  if (isRefusal(parcel)) return parcel;
  const scenario = checkScenario(parcel.value, parcel.lineOf, content);
  return isRefusal(scenario) ? scenario : { kind, scenario, ...parcel.assetsFor([scenario]) };
}

export function readScenarioFile(bytes: Uint8Array, content: TableContent): ScenarioFile | Refusal {
  const json = readJson(bytes, LARGEST_BUNDLE);
  return isRefusal(json) ? json : scenarioIn(json, content);
}
