import { range } from '../engine/collections';
import type { Seat } from '../engine/game';
import type { CampaignMap, Tile } from '../formats/campaign-map';
import { type Ground, type GroundLetter, GROUNDS, MAP_SIZE } from '../formats/campaign-terms';

export const ALL_TILES: Tile[] = range(MAP_SIZE).flatMap((y) => range(MAP_SIZE).map((x): Tile => [x + 1, y + 1]));

/** A diagonal step is one step (r.map-move). */
export const stepsBetween = ([ax, ay]: Tile, [bx, by]: Tile): number => Math.max(Math.abs(ax - bx), Math.abs(ay - by));

export const isSameTile = (one: Tile | null, other: Tile): boolean => one !== null && stepsBetween(one, other) === 0;

export const neighboursOf = (tile: Tile): Tile[] => ALL_TILES.filter((other) => stepsBetween(tile, other) === 1);

export const groundAt = ({ tiles }: CampaignMap, [x, y]: Tile): Ground =>
  GROUNDS[tiles[y - 1]?.[x - 1] as GroundLetter];

/** The side that a tile starts with. */
export function homeOf({ territory }: CampaignMap, [x, y]: Tile): Seat | null {
  const side = Number(territory[y - 1]?.[x - 1]);
  return side > 0 ? side - 1 : null;
}

/** Its place in the map's list. */
export function baseAt({ bases }: CampaignMap, tile: Tile): number | undefined {
  const index = bases.findIndex(({ at }) => isSameTile(at, tile));
  return index < 0 ? undefined : index;
}

export const placeName = (map: CampaignMap, tile: Tile): string =>
  map.bases.find(({ at }) => isSameTile(at, tile))?.name ?? `tile ${tile.join(', ')}`;
