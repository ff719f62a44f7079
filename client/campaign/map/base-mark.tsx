import { memo } from 'react';
import { PAPER } from './ground-marks';
import { LETTER_SIZE, linesOf, widthOf } from './lettering';
import { cornerOf, TILE } from './shapes';

const INK = '#20242b';
const SYMBOL = 20;
const ROOM = TILE - SYMBOL - 10;
const STAR = 'M0 -7.5l1.8 5.1 5.3 .1 -4.2 3.2 1.5 5.3 -4.4 -3.2 -4.4 3.2 1.5 -5.3 -4.2 -3.2 5.3 -.1z';

/** Round the origin. Without a colour, nobody holds it. */
export function BaseSymbol({ isKey, colour = '#fff' }: { isKey: boolean; colour?: string | undefined }) {
  return isKey ? (
    <>
      <circle r={9.5} fill={colour} stroke={INK} strokeWidth={1.5} />
      <path d={STAR} fill={INK} />
    </>
  ) : (
    <path d="M0 -6.500l6.5 6.5 -6.5 6.5 -6.5 -6.500z" fill={colour} stroke={INK} strokeWidth={1.5} />
  );
}

interface BaseMarkProps {
  name: string;
  x: number;
  y: number;
  isKey: boolean;
  colour: string | undefined;
}

/** A plate at the foot of its tile. It never leaves the tile, so no two names collide. */
export const BaseMark = memo(function BaseMark({ name, x, y, isKey, colour }: BaseMarkProps) {
  const [left, top] = cornerOf([x, y]);
  const lines = linesOf(name, ROOM);
  const widths = lines.map((line) => Math.min(ROOM, widthOf(line)));
  const [width, height] = [Math.max(...widths) + SYMBOL + 6, lines.length * LETTER_SIZE + 4];
  return (
    <g transform={`translate(${left + (TILE - width) / 2} ${top + TILE - 5 - height / 2})`}>
      <title>{isKey ? `${name}, a key Base` : name}</title>
      <rect
        x={4}
        y={-height / 2}
        width={width - 4}
        height={height}
        rx={2}
        fill={isKey ? INK : PAPER}
        stroke={isKey ? PAPER : INK}
        strokeWidth={0.7}
      />
      <g transform="translate(9 0)">
        <BaseSymbol isKey={isKey} colour={colour} />
      </g>
      {lines.map((line, index) => (
        <text
          key={index}
          x={SYMBOL + 2}
          y={(index - lines.length / 2 + 0.85) * LETTER_SIZE}
          fill={isKey ? '#fff' : INK}
          fontSize={LETTER_SIZE}
          fontWeight={600}
          textLength={widths[index]}
          lengthAdjust="spacingAndGlyphs"
        >
          {line}
        </text>
      ))}
    </g>
  );
});
