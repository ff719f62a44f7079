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

export const landOf = (map: CampaignMap): Point[][] =>
  map.coasts?.map((coast) =>
    rounded(
      roughened(
        coast.map(([x, y]) => [x * TILE, y * TILE]),
        2,
      ),
    ),
  ) ?? outlineOf((tile) => groundAt(map, tile) !== GROUNDS.s);
