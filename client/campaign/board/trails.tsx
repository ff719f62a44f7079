import type { Tile } from '#shared/formats/campaign-map';
import { TILE } from '../map/staff-map';
import { useWarStage } from '../presenter';
import { latestNews } from '../turns';

/** A little above the tile's middle, where a lone counter lies. */
const pointOf = ([x, y]: Tile) => `${(x - 0.5) * TILE} ${(y - 0.62) * TILE}`;

/** Where the Teams went in each side's latest turn. */
export function Trails() {
  const moves = latestNews(useWarStage(({ log }) => log)).filter(({ type }) => type === 'move');
  return moves.map(({ seat, tiles = [] }, place) => {
    const path = `M${tiles.map(pointOf).join('L')}`;
    return (
      <g key={place} className="trail" data-side={seat}>
        <path d={path} />
        <path d={path} />
      </g>
    );
  });
}
