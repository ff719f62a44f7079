import { useId } from 'react';
import { range } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { Tile } from '#shared/formats/campaign-map';
import { cornerOf, isOnMap, moveTo, sidesOf, TILE } from './shapes';

/** By seat, so that sides differ in more than colour: the teeth of its front, and the slant of its hatching. */
const SIGNS = [
  { tooth: 'm-5 0a5 5 0 0 0 10 0z', slant: 45 },
  { tooth: 'm-5 0l5 7 5 -7z', slant: -45 },
  { tooth: 'm-3.5 0v5h7v-5z', slant: 0 },
];
const BETWEEN_TEETH = 25;

export const SEATS: Seat[] = range(SIGNS.length);

/** A stretch of front that runs east from the origin, with its holder to the south. */
export function frontOf(seat: Seat, length: number): string {
  const teeth = range(length / BETWEEN_TEETH).map((tooth) => moveTo([(tooth + 0.5) * BETWEEN_TEETH, 3]));
  return `M0 0h${length}v3.5H0z${teeth.map((start) => start + (SIGNS[seat]?.tooth ?? '')).join('')}`;
}

interface SideProps {
  seat: Seat;
  colour: string;
}

export function Hatching({ seat, colour, area }: SideProps & { area: string }) {
  const id = useId();
  return (
    <>
      <pattern
        id={id}
        width={10}
        height={10}
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${SIGNS[seat]?.slant})`}
      >
        <rect className="front" color={colour} x={4} width={1.5} height={10} />
      </pattern>
      <path className="tint" d={area} fill={colour} />
      <path className="hatch" d={area} fill={`url(#${id})`} />
    </>
  );
}

export function Territory({ seat, colour, tiles }: SideProps & { tiles: Tile[] }) {
  const id = useId();
  if (tiles.length === 0) return null;
  const held = new Set(tiles.map(String));
  const area = tiles.map((tile) => `${moveTo(cornerOf(tile))}h${TILE}v${TILE}h${-TILE}z`).join('');
  const front = tiles.flatMap(sidesOf).filter(({ beyond }) => isOnMap(beyond) && !held.has(String(beyond)));
  const line = front
    .map(({ from, heading: [east, south] }) => `${moveTo(from)}l${east * TILE} ${south * TILE}`)
    .join('');
  return (
    <g>
      <defs>
        <path id={`${id}front`} d={frontOf(seat, TILE)} />
      </defs>
      <clipPath id={`${id}area`}>
        <path d={area} />
      </clipPath>
      <Hatching seat={seat} colour={colour} area={area} />
      <path
        className="front-glow"
        d={line}
        stroke={colour}
        strokeWidth={30}
        strokeLinecap="square"
        clipPath={`url(#${id}area)`}
      />
      <g className="front" color={colour}>
        {front.map(({ from: [x, y], heading: [east, south] }) => (
          <use
            key={`${x} ${y} ${east} ${south}`}
            href={`#${id}front`}
            transform={`matrix(${east} ${south} ${-south} ${east} ${x} ${y})`}
          />
        ))}
      </g>
    </g>
  );
}
