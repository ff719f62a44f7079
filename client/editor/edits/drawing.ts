import { bestBy } from '#shared/engine/collections';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { MOST_CORNERS, type MapPiece, type PieceKind } from '#shared/formats/map';
import { ahead, angleBetween, bearing, centreOf, distance, distanceToSegment } from '#shared/geometry/measure';
import { radians, snapFacing, toLocal, toTable, type Point } from '#shared/geometry/measure';
import { takesOutline } from '#shared/geometry/piece';
import { sideOf } from './arranging';
import { boundsOf, clamp, middleOf, positionOn, sizeOf, type Layout, type Template } from './layout';

/** In square inches. */
const SMALLEST_AREA = 0.5;
const SHORTEST_STRETCH = 0.5;

export const canBeOutlined = ({ form }: PieceKind): boolean => takesOutline(form);

export const canRun = ({ form }: PieceKind): boolean => form === 'strip';

/** Drops the corner that matters least, until all stray further than `tolerance` and at most `most` are left. */
export function simplified(points: Point[], tolerance: number, most: number, closed: boolean): Point[] {
  const kept = [...points];
  const strayOf = (point: Point, index: number) => {
    if (!closed && (index === 0 || index === kept.length - 1)) return Infinity;
    return distanceToSegment(point, kept.at(index - 1) ?? point, kept[(index + 1) % kept.length] ?? point);
  };
  while (kept.length > (closed ? 3 : 2)) {
    const strays = kept.map(strayOf);
    const least = Math.min(...strays);
    if (least > tolerance && kept.length <= most) break;
    kept.splice(strays.indexOf(least), 1);
  }
  return kept;
}

const turnOf = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);

const sidesOf = (corners: Point[]) =>
  corners.map((from, index): [Point, Point] => [from, corners[(index + 1) % corners.length] ?? from]);

const areaInside = (corners: Point[]) =>
  Math.abs(sidesOf(corners).reduce((total, [a, b]) => total + a.x * b.z - b.x * a.z, 0)) / 2;

function crossingOf([a, b]: [Point, Point], [c, d]: [Point, Point]): Point | null {
  const [fromA, fromB] = [turnOf(c, d, a), turnOf(c, d, b)];
  if (fromA === fromB || fromA * fromB > 0 || turnOf(a, b, c) * turnOf(a, b, d) > 0) return null;
  return ahead(a, bearing(a, b), (distance(a, b) * fromA) / (fromA - fromB));
}

/** The two loops that an outline falls into where it first crosses itself. */
function loopsOf(corners: Point[]): Point[][] | null {
  const sides = sidesOf(corners);
  for (const [first, side] of sides.entries()) {
    for (const [second, other] of sides.entries()) {
      const at = second > first + 1 && second - first < sides.length - 1 && crossingOf(side, other);
      if (!at) continue;
      return [
        [at, ...corners.slice(first + 1, second + 1)],
        [...corners.slice(0, first + 1), at, ...corners.slice(second + 1)],
      ];
    }
  }
  return null;
}

export const crossesItself = (corners: Point[]): boolean => loopsOf(corners) !== null;

/** The largest loop of an outline that crosses itself. */
export function untangled(corners: Point[]): Point[] {
  const larger = bestBy(loopsOf(corners) ?? [], areaInside);
  return larger ? untangled(simplified(larger, 0.01, MOST_CORNERS, true)) : corners;
}

/** Whether untangling costs more than the little overshoot that ends most strokes. */
export const losesALoop = (corners: Point[]): boolean =>
  Math.abs(areaInside(corners) / areaInside(untangled(corners)) - 1) > 0.05;

export const cornersOf = (piece: MapPiece, { kit }: Layout): Point[] => {
  const [width, , depth] = sizeOf(piece, kit);
  return (piece.outline ?? []).map(([x, z]) =>
    toTable({ x: x * width, z: z * depth }, middleOf(piece), piece.rotation),
  );
};

const shareOf = (offset: number, whole: number) => clamp(Math.round((offset / whole) * 1e4) / 1e4, -0.5, 0.5) + 0;

/** The piece whose outline runs through some corners on the table. */
export function outlined(template: Template, corners: Point[], { table, kit }: Layout): MapPiece | Refusal {
  if (corners.length < 3) return refuse('An outline needs at least 3 corners.');
  if (corners.length > MOST_CORNERS) return refuse(`An outline has at most ${MOST_CORNERS} corners.`);
  if (crossesItself(corners)) return refuse('An outline cannot cross itself.');
  if (areaInside(corners) < SMALLEST_AREA) return refuse('That outline encloses almost nothing. Draw it wider.');
  const origin = { x: 0, z: 0 };
  const local = corners.map((corner) => toLocal(corner, origin, template.rotation));
  const bounds = boundsOf(local);
  const middle = centreOf(bounds);
  const [width, depth] = [sideOf(bounds.to.x - bounds.from.x), sideOf(bounds.to.z - bounds.from.z)];
  return {
    ...template,
    at: positionOn(table, toTable(middle, origin, template.rotation)),
    size: [width, sizeOf(template, kit)[1], depth],
    outline: local.map(({ x, z }) => [shareOf(x - middle.x, width), shareOf(z - middle.z, depth)]),
  };
}

/** A strip for each stretch. They overlap at a bend by just enough to fill its outer corner. */
export function runAlong(kind: PieceKind, points: Point[], { table }: Layout): MapPiece[] | Refusal {
  const path = points.reduce<Point[]>((kept, point) => {
    const last = kept.at(-1);
    return last && distance(last, point) < SHORTEST_STRETCH ? kept : [...kept, point];
  }, []);
  if (path.length < 2) return refuse('A run needs at least 2 points.');
  const [, height, breadth] = kind.size;
  const overlap = (before: Point | undefined, at: Point, after: Point | undefined) => {
    const bend = before && after ? angleBetween(bearing(before, at), bearing(at, after)) : 0;
    return (Math.tan(radians(Math.min(90, bend) / 2)) * breadth) / 2;
  };
  return path.slice(1).map((to, index) => {
    const from = path[index] ?? to;
    const heading = bearing(from, to);
    const start = ahead(from, heading, -overlap(path[index - 1], from, to));
    const end = ahead(to, heading, overlap(from, to, path[index + 2]));
    return {
      piece: kind.id,
      at: positionOn(table, centreOf({ from: start, to: end })),
      size: [sideOf(distance(start, end)), height, breadth],
      rotation: snapFacing(heading - 90),
    };
  });
}
