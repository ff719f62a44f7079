import { memo } from 'react';
import { ALL_TILES } from '#shared/campaign/tiles';
import { range } from '#shared/engine/collections';
import type { CampaignMap } from '#shared/formats/campaign-map';
import { MAP_SIZE } from '#shared/formats/campaign-terms';
import { isNight } from './chart';
import { MARGIN, SHEET, TILE } from './shapes';
import { Sky } from './sky';
import { Surface } from './surface';

const LINES = range(MAP_SIZE);
const GRID = LINES.map((line) => `M${line * TILE} 0v${SHEET}M0 ${line * TILE}h${SHEET}`).join('');
const BORDER = 5;

function Margin() {
  const frame = { x: -BORDER / 2, y: -BORDER / 2, width: SHEET + BORDER, height: SHEET + BORDER, fill: 'none' };
  return (
    <>
      <rect className="margin" x={-MARGIN} y={-MARGIN} width={SHEET + 2 * MARGIN} height={SHEET + 2 * MARGIN} rx={6} />
      <rect {...frame} stroke="currentColor" strokeWidth={BORDER} />
      <path
        className="border-bars"
        d={[-BORDER / 2, SHEET + BORDER / 2].map((side) => `M0 ${side}h${SHEET}M${side} 0v${SHEET}`).join('')}
        strokeDasharray={TILE}
      />
      {[-16, SHEET + 16].map((side) =>
        LINES.map((line) => (
          <g key={`${side} ${line}`} className="coordinates">
            <text x={(line + 0.5) * TILE} y={side}>
              {line + 1}
            </text>
            <text x={side} y={(line + 0.5) * TILE}>
              {line + 1}
            </text>
          </g>
        )),
      )}
    </>
  );
}

/** All that stays the same through a campaign. */
export const Sheet = memo(
  function Sheet({ map }: { map: CampaignMap }) {
    const nights = ALL_TILES.filter((tile) => isNight(map, tile)).length;
    return (
      <g aria-hidden>
        <Margin />
        <svg width={SHEET} height={SHEET}>
          {nights < ALL_TILES.length && <Surface map={map} />}
          {nights > 0 && <Sky map={map} />}
          <path className="grid-lines" d={GRID} />
        </svg>
      </g>
    );
  },
  // A table sends an equal map with each view, and an editor one with only its words or territory changed.
  (before, after) => drawnFrom(before.map) === drawnFrom(after.map),
);

const drawnFrom = ({ tiles, coasts, orbits, bases }: CampaignMap) =>
  JSON.stringify([tiles, coasts, orbits, bases.map(({ at }) => at)]);
