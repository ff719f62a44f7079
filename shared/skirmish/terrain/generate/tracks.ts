import { bestBy, range, rankedBy } from '../../../engine/collections';
import { ahead, bearing, centreOf, distance, type Point } from '../../../geometry/measure';
import { legsOf } from './lines';
import type { Road } from './roads';
import type { Brief } from './site';

/** In inches: how far from a corner its bend begins, and how near to another track one turns to join it. */
const [BEND, JOINS_WITHIN] = [2, 5];

const rounded = (line: Point[]): Point[] =>
  line.flatMap((corner, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    if (!before || !after) return corner;
    return [before, after].map((other) =>
      ahead(corner, bearing(corner, other), Math.min(BEND, distance(corner, other) / 3)),
    );
  });

/** A point for every inch, each with the corners that come before it. */
const pacesAlong = (line: Point[]) =>
  legsOf(line).flatMap(([from, to]) =>
    range(Math.ceil(distance(from, to))).map((inches) => ({
      at: ahead(from, bearing(from, to), inches),
      passed: line.slice(0, line.indexOf(from) + 1),
    })),
  );

/** Makes the ways from the zones into tracks that come in from the table's edge and run together. */
export function tracksAlong(ways: Point[][], { table, zones }: Brief): Road[] {
  const fromEdge = ways.map((way, side) => {
    const zone = zones[side];
    if (!zone) return way;
    const { x, z } = centreOf(zone);
    const gates = [
      { x, z: 0 },
      { x, z: table.depth },
      { x: 0, z },
      { x: table.width, z },
    ];
    const gate = bestBy(gates, (at) => -distance(at, { x, z })) ?? { x, z };
    return [gate, { x, z }, ...way.slice(way.length > 2 ? 1 : -1)];
  });
  const lines: Point[][] = [];
  for (const way of rankedBy(fromEdge, (line) => pacesAlong(line).length)) {
    const laid = lines.flatMap(pacesAlong).map(({ at }) => at);
    const join = pacesAlong(way).find(({ at }) => laid.some((other) => distance(at, other) < JOINS_WITHIN));
    const junction = join && bestBy(laid, (other) => -distance(join.at, other));
    lines.push(rounded(join && junction ? [...join.passed, join.at, junction] : way));
  }
  return lines.map((line) => ({ line, paved: false }));
}
