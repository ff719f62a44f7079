import { baseAt, stepsBetween } from '#shared/campaign/tiles';
import { range } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { CampaignMap, Tile } from '#shared/formats/campaign-map';
import { type GroundLetter, MOST_BASES, type WarId, WARS } from '#shared/formats/campaign-terms';

// An edit that changes nothing gives back the same map, so that it is no step to undo.

export type Paint = { ground: GroundLetter } | { side: Seat | null };
export type Brush = Paint | 'base';
export type Edit = (make: (map: CampaignMap) => CampaignMap, merge?: string) => void;

type Base = CampaignMap['bases'][number];

export function painted(map: CampaignMap, [x, y]: Tile, paint: Paint): CampaignMap {
  const layer = 'ground' in paint ? 'tiles' : 'territory';
  const letter = 'ground' in paint ? paint.ground : paint.side === null ? '.' : String(paint.side + 1);
  const row = map[layer][y - 1];
  if (!row || row[x - 1] === letter) return map;
  return { ...map, [layer]: map[layer].with(y - 1, row.slice(0, x - 1) + letter + row.slice(x)) };
}

/** Both ends, and the tiles that a quick pointer jumped over. */
export function tilesAlong(from: Tile, to: Tile): Tile[] {
  const steps = stepsBetween(from, to);
  const part = (axis: 0 | 1, step: number) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / (steps || 1));
  return range(steps + 1).map((step) => [part(0, step), part(1, step)]);
}

export function withBaseAt(map: CampaignMap, at: Tile): CampaignMap {
  if (baseAt(map, at) !== undefined) return map;
  const name = range(MOST_BASES)
    .map((number) => `Base ${number + 1}`)
    .find((each) => map.bases.every((base) => base.name !== each));
  return name && map.bases.length < MOST_BASES ? { ...map, bases: [...map.bases, { name, at, key: false }] } : map;
}

export const withBase = (map: CampaignMap, index: number, changes: Partial<Base>): CampaignMap => ({
  ...map,
  bases: map.bases.map((base, each) => (each === index ? { ...base, ...changes } : base)),
});

/** A Base stays where it is rather than share a tile. */
export const withBaseMoved = (map: CampaignMap, index: number, at: Tile): CampaignMap =>
  baseAt(map, at) === undefined ? withBase(map, index, { at }) : map;

export const withoutBase = (map: CampaignMap, index: number): CampaignMap => ({
  ...map,
  bases: map.bases.toSpliced(index, 1),
});

/** A side that the war lacks loses its territory. */
export const withWar = (map: CampaignMap, war: WarId): CampaignMap => ({
  ...map,
  war,
  territory: map.territory.map((row) =>
    row.replace(/\d/g, (side) => (Number(side) > WARS[war].factions.length ? '.' : side)),
  ),
});
