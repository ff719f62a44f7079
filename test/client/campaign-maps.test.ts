import { expect, it } from 'vitest';
import { problemsOfMap } from '#shared/campaign/map-check';
import { ALL_TILES, groundAt } from '#shared/campaign/tiles';
import { campaignMapSchema } from '#shared/formats/campaign-map';
import { MOST_BASES } from '#shared/formats/campaign-terms';
import { landOf } from '../../client/campaign/map/chart';
import { linesOf } from '../../client/campaign/map/lettering';
import { isInside } from '../../client/campaign/map/shapes';
import { NEW_MAP } from '../../client/hangar/campaign-maps/new-map';
import { painted, tilesAlong, withBaseAt, withBaseMoved, withWar } from '../../client/hangar/campaign-maps/painting';
import { campaignMaps } from '../../server/content';
import { imported } from '../support/battlescribe';

it('starts from a map that can be played', () => {
  expect(problemsOfMap(campaignMapSchema.parse(NEW_MAP))).toEqual([]);
});

it('paints every tile of a quick stroke, and makes no change of a tile that is so already', () => {
  const map = tilesAlong([8, 2], [5, 2]).reduce((each, tile) => painted(each, tile, { ground: 'd' }), NEW_MAP);
  expect(map.tiles[1]).toBe('spppdddd');
  expect(painted(map, [6, 2], { ground: 'd' })).toBe(map);
  expect(painted(painted(map, [4, 1], { side: 1 }), [1, 1], { side: null }).territory[0]).toBe('.112.222');
});

it('keeps Bases apart, named apart, and within the limit', () => {
  const full = ALL_TILES.reduce(withBaseAt, NEW_MAP);
  expect(new Set(full.bases.map(({ name }) => name)).size).toBe(MOST_BASES);
  expect(new Set(full.bases.map(({ at }) => String(at))).size).toBe(full.bases.length);
  expect(withBaseMoved(full, 0, [1, 1])).toBe(full);
  expect(withBaseMoved(full, 0, [8, 8]).bases[0].at).toEqual([8, 8]);
});

it('clears the third side’s territory for a war of two', () => {
  expect(withWar(campaignMaps.get('solar-gryps'), 'one-year-war').territory[2]).toBe('.....111');
});

it.each([
  ['islands that touch at corners', Array.from({ length: 8 }, (_, y) => (y % 2 ? 'spspspsp' : 'pspspsps'))],
  ['an island in a lake', 'pppppppp psssppps pswsppps pssspppp pppppppp sppppppp ssppppps sssppppp'.split(' ')],
])('draws a coast round the land of %s', (_, tiles) => {
  const map = { ...NEW_MAP, tiles };
  const land = landOf(map);
  expect(ALL_TILES.filter(([x, y]) => isInside(land, [x * 100 - 50, y * 100 - 50]))).toEqual(
    ALL_TILES.filter((tile) => groundAt(map, tile).name !== 'Sea'),
  );
});

it('breaks a long name in two, and cuts short one that cannot fit', () => {
  expect(linesOf('Ho Chi Minh City', 70)).toEqual(['Ho Chi', 'Minh City']);
  expect(linesOf('W'.repeat(60), 70)).toEqual([expect.stringMatching(/^W{4,8}…$/)]);
});

it('imports a map with its problems, and refuses one with a short row', () => {
  const keyless = { ...NEW_MAP, bases: NEW_MAP.bases.map(({ name, at }) => ({ name, at })) };
  const short = { ...NEW_MAP, tiles: NEW_MAP.tiles.with(2, 'sps') };
  expect(imported(JSON.stringify(keyless), JSON.stringify(short))).toMatchObject([
    { kind: 'campaign-map', files: [{ name: 'New map' }], problems: [expect.stringContaining('key Base')] },
    { kind: 'campaign-map', files: [], problems: [expect.stringContaining('a row is 8')] },
  ]);
});
