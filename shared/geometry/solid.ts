import { radians, type Point3 } from './measure';

/** A level slice through a shape: its height, and its width and depth as shares of the whole. */
type Ring = readonly [y: number, width: number, depth: number];

function stackOf(sides: number, rings: Ring[]) {
  const toEdge = sides === 4 ? Math.SQRT1_2 : 0.5;
  const corners = rings.flatMap(([y, width, depth]) =>
    Array.from({ length: sides }, (_, index): Point3 => {
      const angle = ((index + 0.5) / sides) * 2 * Math.PI;
      return { x: Math.sin(angle) * toEdge * width, y, z: Math.cos(angle) * toEdge * depth };
    }),
  );
  const edges = corners.flatMap((_, index): [number, number][] => {
    const beside = index % sides === 0 ? index + sides - 1 : index - 1;
    const around: [number, number] = [index, beside];
    return index < sides ? [around] : [around, [index, index - sides]];
  });
  return { sides, rings, corners, edges };
}

/** Every solid is one of these convex shapes, each drawn in a unit cube that stands on y = 0. */
// prettier-ignore
export const SHAPES = {
  box: stackOf(4, [[0, 1, 1], [1, 1, 1]]),
  gable: stackOf(4, [[0, 1, 1], [0.65, 1, 1], [1, 1, 0.02]]),
  drum: stackOf(16, [[0, 1, 1], [1, 1, 1]]),
  mound: stackOf(16, [[0, 1, 1], [1, 0.55, 0.55]]),
  crown: stackOf(8, [[0.2, 0.6, 0.6], [0.5, 1, 1], [1, 0.4, 0.4]]),
};

export type Shape = keyof typeof SHAPES;

export interface Placement {
  shape: Shape;
  /** The middle of its underside. */
  at: Point3;
  size: Point3;
  rotation: number;
}

export interface Solid extends Placement {
  sin: number;
  cos: number;
  /** Of a circle around it, seen from above. */
  radius: number;
}

export function solid({ shape, at, size, rotation }: Placement): Solid {
  const radius = SHAPES[shape].sides === 4 ? Math.sqrt(size.x ** 2 + size.z ** 2) / 2 : Math.max(size.x, size.z) / 2;
  return { shape, at, size, rotation, sin: Math.sin(radians(rotation)), cos: Math.cos(radians(rotation)), radius };
}

/** Carries a point from the solid's unit cube onto the table. */
export const onSolid = ({ at, size, sin, cos }: Solid, { x, y, z }: Point3): Point3 => ({
  x: at.x + x * size.x * cos + z * size.z * sin,
  y: at.y + y * size.y,
  z: at.z - x * size.x * sin + z * size.z * cos,
});

export const cornersOf = (placed: Solid): Point3[] =>
  SHAPES[placed.shape].corners.map((corner) => onSolid(placed, corner));
