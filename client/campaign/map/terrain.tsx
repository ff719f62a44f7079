import { useId } from 'react';
import { ALL_TILES, baseAt, groundAt } from '#shared/campaign/tiles';
import { range } from '#shared/engine/collections';
import type { CampaignMap, Tile } from '#shared/formats/campaign-map';
import { type GroundLetter, GROUNDS } from '#shared/formats/campaign-terms';
import { isGlobe } from './chart';
import { MARKS } from './ground-marks';
import { cornerOf, isInside, moveTo, noise, type Point, TILE } from './shapes';

const ACROSS = 4;
const INSET = 17;
const STEP = (TILE - 2 * INSET) / (ACROSS - 1);

const tilesOfGround = (map: CampaignMap, letter: GroundLetter): Tile[] =>
  ALL_TILES.filter((tile) => groundAt(map, tile) === GROUNDS[letter] && !isGlobe(map, tile));

/** Places for a tile's marks, shuffled. The lowest row is kept for a Base's name. */
function spotsIn(map: CampaignMap, tile: Tile): Point[] {
  const [left, top] = cornerOf(tile);
  const rows = baseAt(map, tile) === undefined ? ACROSS : ACROSS - 1;
  return range(ACROSS * rows)
    .toSorted((a, b) => noise(...tile, a) - noise(...tile, b))
    .map((spot) => [
      left + INSET + (spot % ACROSS) * STEP + noise(left, top, spot) * 6 - 3,
      top + INSET + Math.floor(spot / ACROSS) * STEP + noise(top, spot, left) * 8 - 4,
    ]);
}

const closeSpotsIn = (tile: Tile): Point[] => {
  const [left, top] = cornerOf(tile);
  return range(81).map((spot) => [left + 10 + (spot % 9) * 10, top + 10 + Math.floor(spot / 9) * 10]);
};

/** Trees keep to the land and waves to the water, unless that would leave a tile with no mark. */
function marksOf(map: CampaignMap, letter: GroundLetter, land: Point[][]): string {
  const { shapes, perTile } = MARKS[letter];
  const suits = ([x, y]: Point) =>
    GROUNDS[letter].theatre === 'space' ||
    [-6, 6].every((aside) => isInside(land, [x + aside, y]) !== (letter === 's'));
  return tilesOfGround(map, letter)
    .flatMap((tile) => {
      const spots = spotsIn(map, tile);
      const suited = spots.filter(suits).slice(0, perTile);
      const chosen = suited.length > 0 ? suited : [...closeSpotsIn(tile).filter(suits), ...spots].slice(0, 1);
      return chosen.map((spot, index) => moveTo(spot) + shapes[index % shapes.length]);
    })
    .join('');
}

interface GroundsProps {
  map: CampaignMap;
  letters: GroundLetter[];
}

/** Each ground's colour, fading into its neighbours'. */
export function Washes({ map, letters }: GroundsProps) {
  const id = useId();
  return letters.map((letter) => (
    <g key={letter} fill={`url(#${id}${letter})`}>
      <radialGradient id={id + letter}>
        <stop offset={0.55} stopColor={MARKS[letter].wash} />
        <stop offset={1} stopColor={MARKS[letter].wash} stopOpacity={0} />
      </radialGradient>
      {tilesOfGround(map, letter).map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={(x - 0.5) * TILE} cy={(y - 0.5) * TILE} r={TILE * 0.82} />
      ))}
    </g>
  ));
}

export function Marks({ map, letters, land }: GroundsProps & { land: Point[][] }) {
  return letters.map((letter) => (
    <path
      key={letter}
      className="ground-mark"
      d={marksOf(map, letter, land)}
      stroke={MARKS[letter].ink}
      fill={MARKS[letter].fill}
    />
  ));
}
