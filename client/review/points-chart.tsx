import type { Replay } from '#shared/skirmish/review/replay';
import { pointsOverTime } from '#shared/skirmish/review/report';

const [WIDTH, HEIGHT] = [400, 150];
const PLOT = { left: 38, right: WIDTH - 38, top: 10, bottom: HEIGHT - 20 };
const MOST_TICKS = 10;

export function PointsChart({ replay }: { replay: Replay }) {
  const turns = pointsOverTime(replay);
  const [first, last] = [turns[0], turns.at(-1)];
  if (!first || !last) return <p className="quiet">No turn has been played.</p>;
  const most = turns.reduce((highest, { points }) => Math.max(highest, ...points), 1);
  const x = (turn: number) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / Math.max(1, turns.length - 1);
  const y = (points = 0) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * points) / most;
  const every = Math.ceil((last.round - first.round + 1) / MOST_TICKS);
  const words = replay.record.seats.map(
    ({ side }, seat) => `${side} from ${first.points[seat]} to ${last.points[seat]}`,
  );
  const highest = Math.max(...last.points);

  return (
    <svg
      className="points-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      aria-label={`Points on the field: ${words.join(', ')}`}
    >
      {[0, most].map((points) => (
        <g key={points}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(points)} y2={y(points)} />
          <text x={PLOT.left - 4} y={y(points) + 4} textAnchor="end">
            {points}
          </text>
        </g>
      ))}
      {turns.map(
        ({ round }, turn) =>
          round !== turns[turn - 1]?.round &&
          (round - first.round) % every === 0 && (
            <text key={turn} x={x(turn)} y={HEIGHT - 4}>
              {turn === 0 ? `Round ${round}` : round}
            </text>
          ),
      )}
      {last.points.map((points, seat) => (
        <g key={seat} data-side={seat}>
          <polyline points={turns.map((turn, index) => `${x(index)},${y(turn.points[seat])}`).join(' ')} />
          <text x={PLOT.right + 4} y={y(points) + (seat === last.points.indexOf(highest) ? 0 : 10)}>
            {points}
          </text>
        </g>
      ))}
    </svg>
  );
}
