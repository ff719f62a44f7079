import { rankedBy } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { Replay } from '#shared/skirmish/review/replay';
import { pointsOverTime } from '#shared/skirmish/review/report';
import { teamName, teamsOf } from '#shared/skirmish/teams';
import { SIDE_SHAPES } from '../ui/side-mark';

const [WIDTH, HEIGHT] = [400, 150];
const PLOT = { left: 38, right: WIDTH - 68, top: 10, bottom: HEIGHT - 20 };
const MOST_TICKS = 10;
const [LINE_HEIGHT, MARK_WIDTH] = [11, 10];
/** By team, so that lines differ without their colours. */
const DASHES = ['none', '6 3', '2 3', '10 3', '8 3 2 3', '4 6'];

/** Moves labels down clear of those above them, and then up as far as they need to stay on the chart. */
function keptApart(heights: number[]): number[] {
  const fromTop = rankedBy([...heights.keys()], (label) => -(heights[label] ?? 0));
  return heights.map((_, label) => {
    const place = fromTop.indexOf(label);
    const cleared = fromTop.slice(0, place + 1).map((above, at) => (heights[above] ?? 0) + (place - at) * LINE_HEIGHT);
    return Math.min(Math.max(...cleared), PLOT.bottom - (heights.length - 1 - place) * LINE_HEIGHT);
  });
}

export function PointsChart({ replay }: { replay: Replay }) {
  const turns = pointsOverTime(replay);
  const [first, last] = [turns[0], turns.at(-1)];
  if (!first || !last) return <p className="quiet">No turn has been played.</p>;
  const most = turns.reduce((highest, { points }) => Math.max(highest, ...points), 1);
  const x = (turn: number) => PLOT.left + ((PLOT.right - PLOT.left) * turn) / Math.max(1, turns.length - 1);
  const y = (points = 0) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * points) / most;
  const every = Math.ceil((last.round - first.round + 1) / MOST_TICKS);
  const { terms } = present(replay.moments[0], 'a moment').view;
  const teams = teamsOf(terms);
  const words = teams.map((_, team) => `${teamName(terms, team)} from ${first.points[team]} to ${last.points[team]}`);
  const labelled = keptApart(last.points.map((points) => y(points)));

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
      {teams.map((allies, team) => (
        <g key={team} data-side={allies[0]}>
          <polyline
            strokeDasharray={DASHES[team]}
            points={turns.map((turn, index) => `${x(index)},${y(turn.points[team])}`).join(' ')}
          />
          <g transform={`translate(${PLOT.right + 4} ${labelled[team]})`}>
            {allies.map((seat, place) => (
              <path
                key={seat}
                data-side={seat}
                d={SIDE_SHAPES[seat]}
                transform={`translate(${place * MARK_WIDTH} -4) scale(0.7)`}
              />
            ))}
            <text x={allies.length * MARK_WIDTH + 1} y={4}>
              {last.points[team]}
            </text>
          </g>
        </g>
      ))}
    </svg>
  );
}
