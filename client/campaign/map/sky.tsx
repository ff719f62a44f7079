import { useId } from 'react';
import { ALL_TILES, baseAt, groundAt, isSameTile } from '#shared/campaign/tiles';
import { range } from '#shared/engine/collections';
import type { CampaignMap, Tile } from '#shared/formats/campaign-map';
import { GROUNDS } from '#shared/formats/campaign-terms';
import { Globe, Moon, Rock, Station } from './bodies';
import { isGlobe, isNight } from './chart';
import { NIGHT } from './ground-marks';
import { outlineOf } from './outline';
import { cornerOf, moveTo, noise, pathOfRings, type Point, SHEET, TILE } from './shapes';
import { Marks, Washes } from './terrain';

/** In tiles. A smaller circle is drawn as a moon. */
const SMALLEST_ORBIT = 0.5;

/** How many stars there are of each width. */
const STARS = [
  [420, 1],
  [90, 1.9],
] as const;

const starsOf = (count: number) =>
  range(count)
    .map((star) => `${moveTo([noise(star, count) * SHEET, noise(count, star, 1) * SHEET])}h.1`)
    .join('');

/** What stands on a tile, above its Base's name. */
function Body({ map, tile }: { map: CampaignMap; tile: Tile }) {
  const [left, top] = cornerOf(tile);
  const at: Point = [left + 50, top + 42];
  if (isGlobe(map, tile)) return <Globe at={at} />;
  const hasMoon = map.orbits?.some(
    ({ around: [x, y], radius }) => radius < SMALLEST_ORBIT && isSameTile([Math.ceil(x), Math.ceil(y)], tile),
  );
  if (hasMoon || baseAt(map, tile) === undefined) return null;
  return groundAt(map, tile) === GROUNDS.a ? <Rock at={at} /> : <Station at={at} />;
}

/** Space, over whatever part of the sheet it takes. */
export function Sky({ map }: { map: CampaignMap }) {
  const id = useId();
  const night = pathOfRings(outlineOf((tile) => isNight(map, tile)));
  const circles = (map.orbits ?? []).map(({ around: [x, y], radius }) => ({
    at: [x * TILE, y * TILE] as Point,
    radius: radius * TILE,
    isMoon: radius < SMALLEST_ORBIT,
  }));
  return (
    <>
      <clipPath id={id}>
        <path d={night} />
      </clipPath>
      <path d={night} fill={NIGHT} stroke="#7fa8e0" strokeOpacity={0.5} strokeWidth={9} strokeLinejoin="round" />
      <g clipPath={`url(#${id})`} strokeLinecap="round">
        <Washes map={map} letters={['a', 'x']} />
        {STARS.map(([count, width]) => (
          <path key={count} d={starsOf(count)} stroke="#dfe7ff" strokeOpacity={0.6} strokeWidth={width} />
        ))}
        {circles.map(
          ({ at: [x, y], radius, isMoon }, index) =>
            !isMoon && <circle key={index} className="orbit" cx={x} cy={y} r={radius} />,
        )}
        <Marks map={map} letters={['o', 'a', 'x']} land={[]} />
        {circles.map(({ at, radius, isMoon }, index) => isMoon && <Moon key={index} at={at} radius={radius} />)}
      </g>
      {ALL_TILES.filter((tile) => isNight(map, tile)).map((tile) => (
        <Body key={String(tile)} map={map} tile={tile} />
      ))}
    </>
  );
}
