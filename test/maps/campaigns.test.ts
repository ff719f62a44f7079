import { expect, it } from 'vitest';
import { problemsOfMap } from '#shared/campaign/map-check';
import { ALL_TILES, groundAt, homeOf, stepsBetween } from '#shared/campaign/tiles';
import { WARS } from '#shared/formats/campaign-terms';
import { factionColour } from '../../client/campaign/map/colours';
import { campaignMaps } from '../../server/content';

const tileOf = (map, name) => map.bases.find((base) => base.name === name).at;

function expectFair(map, keyNames) {
  const keys = map.bases.filter(({ key }) => key);
  const shares = WARS[map.war].factions.map((_, seat) =>
    [ALL_TILES, map.bases.map(({ at }) => at), keys.map(({ at }) => at)].map(
      (tiles) => tiles.filter((tile) => homeOf(map, tile) === seat).length,
    ),
  );
  expect(keys.map(({ name }) => name).toSorted()).toEqual(keyNames.toSorted());
  expect(problemsOfMap(map)).toEqual([]);
  for (const share of shares) expect(share).toEqual(shares[0]);
  expect(map.briefing).toContain('original');
}

/** Places are degrees east and north. Two may share a row or column, unless they are far apart that way. */
function expectTrueToLife(map, places, farApart) {
  for (const [one, [oneEast, oneNorth]] of Object.entries<number[]>(places)) {
    for (const [other, [otherEast, otherNorth]] of Object.entries<number[]>(places)) {
      [oneEast - otherEast, otherNorth - oneNorth].forEach((degrees, axis) => {
        const tiles = tileOf(map, one)[axis] - tileOf(map, other)[axis];
        if (degrees > 0) expect(tiles, `${one} from ${other}`).toBeGreaterThanOrEqual(degrees > farApart ? 1 : 0);
      });
    }
  }
  expect(ALL_TILES.filter((tile) => groundAt(map, tile).theatre === 'space')).toEqual([]);
}

const planetTilesOf = (map) => ALL_TILES.filter((tile) => groundAt(map, tile).theatre === 'planet');
const stepsOn = (map) => (one, other) => stepsBetween(tileOf(map, one), tileOf(map, other));

it('campaign.map-australia: has its seven cities in their places, and is the default', () => {
  const map = campaignMaps.get('australia');
  const places = {
    Perth: [115.9, -32],
    Darwin: [130.8, -12.5],
    Brisbane: [153, -27.5],
    Hobart: [147.3, -42.9],
    Adelaide: [138.6, -34.9],
    Canberra: [149.1, -35.3],
    Melbourne: [145, -37.8],
  };
  expectFair(map, Object.keys(places));
  expectTrueToLife(map, places, 6);
  expect([...campaignMaps.keys()][0]).toBe('australia');
});

it('campaign.map-south-east-asia: has its seven cities in their places', () => {
  const map = campaignMaps.get('south-east-asia');
  const places = {
    Bangkok: [100.5, 13.8],
    'Ho Chi Minh City': [106.7, 10.8],
    'Hong Kong': [114.2, 22.3],
    Taipei: [121.5, 25],
    Jakarta: [106.8, -6.2],
    'Kuala Lumpur': [101.7, 3.1],
    Dili: [125.6, -8.6],
  };
  expectFair(map, Object.keys(places));
  expectTrueToLife(map, places, 5);
});

it('campaign.map-ukraine: has its six cities in their places, and mines that Zeon holds', () => {
  const map = campaignMaps.get('ukraine');
  const places = {
    Odessa: [30.7, 46.5],
    Mykolayiv: [32, 47],
    Kirovohrad: [32.3, 48.5],
    Chisinau: [28.9, 47],
    Simferopol: [34.1, 45],
    Vinnytsia: [28.5, 49.2],
  };
  expectFair(map, [...Object.keys(places), 'Zeon Mines']);
  expectTrueToLife(map, places, 1.2);
  expect(WARS[map.war].factions[homeOf(map, tileOf(map, 'Zeon Mines'))]).toBe('zeon');
});

it('campaign.map-solar-oyw: has Side 3 farthest out behind A Baoa Qu, and is all space but for Earth', () => {
  const map = campaignMaps.get('solar-oyw');
  const steps = stepsOn(map);
  expectFair(map, ['Earth', 'A Baoa Qu', 'Solomon', 'Side 3', 'Side 4']);
  expect(steps('Earth', 'Side 3')).toBeGreaterThan(steps('Earth', 'Solomon'));
  expect(steps('Side 3', 'A Baoa Qu')).toBeLessThan(steps('Side 3', 'Solomon'));
  expect(steps('Side 4', 'Solomon')).toBeLessThan(steps('Side 4', 'A Baoa Qu'));
  expect(planetTilesOf(map)).toEqual([tileOf(map, 'Earth')]);
});

it('campaign.map-solar-gryps: has three sides and the Gate of Zedan by Luna II, and is all space but for Earth', () => {
  const map = campaignMaps.get('solar-gryps');
  const steps = stepsOn(map);
  expectFair(map, ['Axis', 'Earth', 'Gate of Zedan', 'Konpei Island', 'Luna II']);
  expect(WARS[map.war].factions).toHaveLength(3);
  expect(steps('Luna II', 'Gate of Zedan')).toBeLessThan(steps('Luna II', 'Konpei Island'));
  expect(planetTilesOf(map)).toEqual([tileOf(map, 'Earth')]);
});

it.each([
  ['federation', 'bgr'],
  ['zeon', 'rgb'],
  ['axis', 'rgb'],
  ['aeug', 'rgb'],
  ['titans', 'brg'],
])('campaign.colours: draws %s in its colour', (faction, strongestFirst) => {
  const [r, g, b] = factionColour(faction)
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16));
  const channels = { r, g, b };
  expect([...'rgb'].toSorted((one, other) => channels[other] - channels[one]).join('')).toBe(strongestFirst);
  expect(r > 200 && g > 180, 'is yellow').toBe(faction === 'aeug');
});
