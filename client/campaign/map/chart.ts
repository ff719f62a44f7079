import { ALL_TILES, groundAt } from '#shared/campaign/tiles';
import type { CampaignMap, Tile } from '#shared/formats/campaign-map';
import { GROUNDS } from '#shared/formats/campaign-terms';
import { outlineOf } from './outline';
import { isOnMap, type Point, roughened, rounded, sidesOf, TILE } from './shapes';

const isSpace = (map: CampaignMap, tile: Tile) => groundAt(map, tile).theatre === 'space';

/** A lone tile of land or sea in space is drawn as a whole planet. */
export const isGlobe = (map: CampaignMap, tile: Tile): boolean =>
  !isSpace(map, tile) && sidesOf(tile).every(({ beyond }) => !isOnMap(beyond) || isSpace(map, beyond));

export const isNight = (map: CampaignMap, tile: Tile): boolean => isSpace(map, tile) || isGlobe(map, tile);

export const isStarChart = (map: CampaignMap): boolean =>
  ALL_TILES.filter((tile) => isNight(map, tile)).length > ALL_TILES.length / 2;

/** Softening makes four points of one, which a finely drawn coast does not need. */
const MOST_POINTS_TO_SOFTEN = 2000;

export function landOf(map: CampaignMap): Point[][] {
  if (!map.coasts) return outlineOf((tile) => groundAt(map, tile) !== GROUNDS.s);
  const rings = map.coasts.map((coast) => coast.map(([x, y]): Point => [x * TILE, y * TILE]));
  return rings.flat().length > MOST_POINTS_TO_SOFTEN ? rings : rings.map((ring) => rounded(roughened(ring, 2)));
}
