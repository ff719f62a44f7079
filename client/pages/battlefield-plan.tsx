import { memo } from 'react';
import { assetPath } from '#shared/protocol/assets';
import type { Plan, PlanInk, PlanPiece } from '#shared/protocol/responses';
import { SIDE_SHAPES } from '../ui/side-mark';

/** Of the table's longer side. */
const MARK_SIZE = 0.075;

const STANDING: PlanInk[] = ['woods', 'rock', 'building'];

function Footprint({ piece: [ink, shape, x, z, width, depth, turn] }: { piece: PlanPiece }) {
  const placed = { className: ink, transform: `translate(${x} ${z}) rotate(${-turn})` };
  if (Array.isArray(shape)) return <polygon {...placed} points={shape.join(' ')} />;
  if (shape) return <ellipse {...placed} rx={width / 2} ry={depth / 2} />;
  return <rect {...placed} x={-width / 2} y={-depth / 2} width={width} height={depth} />;
}

/** A battlefield from above, turned as side 1 sees it. */
export const BattlefieldPlan = memo(function BattlefieldPlan({ plan }: { plan: Plan }) {
  const { width, depth, theatre, mat, picture, pieces, zones, objective } = plan;
  const mark = Math.max(width, depth) * MARK_SIZE;
  const turn = zones[0] && zones[0].from.z + zones[0].to.z < depth ? 180 : 0;
  const layer = (standing: boolean) =>
    pieces.map((piece, index) => STANDING.includes(piece[0]) === standing && <Footprint key={index} piece={piece} />);
  return (
    <svg className="plan" data-mat={theatre === 'space' ? theatre : mat} viewBox={`0 0 ${width} ${depth}`} aria-hidden>
      {/* The inner picture cuts off whatever overhangs the table. */}
      <svg width={width} height={depth}>
        <rect className="mat" width={width} height={depth} />
        <g transform={`rotate(${turn} ${width / 2} ${depth / 2})`}>
          {picture && (
            <image href={assetPath(picture)} width={width} height={depth} preserveAspectRatio="xMidYMid slice" />
          )}
          {layer(false)}
          <g className="standing">{layer(true)}</g>
          {zones.map(({ from, to }, seat) => (
            <g key={seat} className="zone" data-side={seat}>
              <rect x={from.x} y={from.z} width={to.x - from.x} height={to.z - from.z} />
              <path
                d={SIDE_SHAPES[seat]}
                transform={`translate(${(from.x + to.x) / 2} ${(from.z + to.z) / 2}) rotate(${turn}) scale(${mark / 12}) translate(-6 -6)`}
              />
            </g>
          ))}
          {objective && <circle className="objective" cx={objective.x} cy={objective.z} r={mark / 2} />}
        </g>
      </svg>
    </svg>
  );
});
