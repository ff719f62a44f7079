import { cachedByIdentity, range } from '../engine/collections';
import { distance, toTable, type Point } from './measure';
import { outlineThrough, type Outline } from './outline';
import { cornersOf, SHAPES, solid, type Placement, type Shape, type Solid } from './solid';

/** A terrain piece as far as measuring goes. `size` is width, height and depth before it is turned. */
export interface PieceGeometry {
  form: Form;
  at: readonly [x: number, z: number];
  size: readonly [x: number, height: number, z: number];
  rotation: number;
  /** Of its underside. */
  elevation?: number | undefined;
  /** In shares of its size, as are a model's colliders. */
  outline?: readonly (readonly [x: number, z: number])[] | undefined;
  model?: { flipped?: boolean | undefined; colliders: readonly Collider[] } | undefined;
  blocksSight?: boolean;
}

type Triple = readonly [x: number, y: number, z: number];

export interface Collider {
  at: Triple;
  size: Triple;
}

/**
 * An obstacle stops bases, and a platform is an obstacle with a flat top. A slope is walked on.
 * A screen hides what is behind it but lets bases in. A surface has no height at all.
 */
export type Role = 'platform' | 'obstacle' | 'slope' | 'screen' | 'surface';

type Size = Placement['size'];

interface FormRule {
  role: Role;
  plan: 'box' | 'drum';
  parts(size: Size): Placement[];
}

const ORIGIN = { x: 0, y: 0, z: 0 };
const whole = (shape: Shape) => (size: Size) => [{ shape, at: ORIGIN, size, rotation: 0 }];

/** Steady noise from 0 to 1, in integer arithmetic so that every machine grows the same trees. */
function scatter(...keys: number[]): number {
  const mixed = keys.reduce((hash, key) => Math.imul(hash ^ (key + 101), 0x9e3779b1) >>> 7, 2166136261);
  return (mixed % 1000) / 1000;
}

/** The layout is the same left and right, so a mirrored table gives the same sight lines. */
function trees(size: Size): Placement[] {
  const spacing = Math.max(size.y * 0.72, Math.max(size.x, size.z) / 9);
  const rows = Math.max(1, Math.round(size.z / spacing));
  return range(rows).flatMap((row) =>
    range(Math.ceil(size.x / spacing / 2)).flatMap((column) => {
      const offset = column + (row % 2) / 2;
      const x = offset && (offset + (scatter(row, column, 1) - 0.5) * 0.3) * spacing;
      const z = (row - (rows - 1) / 2 + (scatter(row, column, 2) - 0.5) * 0.4) * spacing;
      if (Math.hypot(x / size.x, z / size.z) > 0.43) return [];
      const height = size.y * (0.72 + 0.28 * scatter(row, column, 3));
      const crown = { x: height * 0.62, y: height, z: height * 0.62 };
      return (x ? [x, -x] : [0]).map((side): Placement => ({
        shape: 'crown',
        at: { x: side, y: 0, z },
        size: crown,
        rotation: 0,
      }));
    }),
  );
}

/** The corners of a gutted building: tall at the back, low at the front. */
function brokenWalls(size: Size): Placement[] {
  const thick = Math.min(0.35, size.x / 8, size.z / 8);
  const wall = (x: number, z: number, width: number, height: number, depth: number): Placement => ({
    shape: 'box',
    at: { x, y: 0, z },
    size: { x: width, y: size.y * height, z: depth },
    rotation: 0,
  });
  const [right, front] = [(size.x - thick) / 2, (size.z - thick) / 2];
  return [-1, 1].flatMap((side) => [
    wall(side * size.x * 0.34, -front, size.x * 0.32, 1, thick),
    wall(side * right, -size.z * 0.27, thick, 0.75, size.z * 0.46),
    wall(side * size.x * 0.36, front, size.x * 0.28, 0.4, thick),
  ]);
}

/** A hull, a bow towards +z, two engines and a bridge tower, in that order. Each is turned so that its x runs forward. */
function ship(size: Size): Placement[] {
  const part = (
    shape: Shape,
    fore: number,
    aside: number,
    length: number,
    height: number,
    beam: number,
  ): Placement => ({
    shape,
    at: { x: aside * size.x, y: 0, z: fore * size.z },
    size: { x: length * size.z, y: height * size.y, z: beam * size.x },
    rotation: -90,
  });
  return [
    part('gable', -0.12, 0, 0.68, 0.66, 0.54),
    part('mound', 0.2, 0, 0.61, 0.5, 0.54),
    ...[-1, 1].map((side) => part('box', -0.25, side * 0.385, 0.42, 0.36, 0.23)),
    part('box', -0.16, 0, 0.13, 1, 0.22),
  ];
}

export const FORMS = {
  box: { role: 'platform', plan: 'box', parts: whole('box') },
  drum: { role: 'platform', plan: 'drum', parts: whole('drum') },
  gabled: { role: 'obstacle', plan: 'box', parts: whole('gable') },
  crag: { role: 'obstacle', plan: 'drum', parts: whole('mound') },
  rock: { role: 'obstacle', plan: 'drum', parts: whole('crown') },
  ship: { role: 'obstacle', plan: 'box', parts: ship },
  hill: { role: 'slope', plan: 'drum', parts: whole('mound') },
  woods: { role: 'screen', plan: 'drum', parts: trees },
  ruin: { role: 'screen', plan: 'box', parts: brokenWalls },
  model: { role: 'platform', plan: 'box', parts: whole('box') },
  strip: { role: 'surface', plan: 'box', parts: () => [] },
  patch: { role: 'surface', plan: 'drum', parts: () => [] },
} satisfies Record<string, FormRule>;

export type Form = keyof typeof FORMS;

/** The convex parts that block sight, in the piece's own frame. Scenery is drawn to fill exactly these. */
export const partsOf = ({ form, size: [x, y, z] }: PieceGeometry): Placement[] => FORMS[form].parts({ x, y, z });

export interface PieceBody {
  role: Role;
  outline: Outline;
  solids: Solid[];
  /** Of a circle around all its solids, as trees may overhang the outline. */
  reach: number;
  top: number;
}

export const bodyOfPiece = cachedByIdentity((piece: PieceGeometry): PieceBody => {
  const { role, plan } = FORMS[piece.form];
  const { rotation } = piece;
  const [x, y, z] = piece.size;
  const centre: Point = { x: piece.at[0], z: piece.at[1] };
  const envelope = solid({ shape: plan, at: { ...centre, y: 0 }, size: { x, y, z }, rotation });
  const solids = partsOf(piece).map((part) =>
    solid({ ...part, at: { ...toTable(part.at, centre, rotation), y: part.at.y }, rotation: rotation + part.rotation }),
  );
  return {
    role,
    outline: outlineThrough(cornersOf(envelope).slice(0, SHAPES[plan].sides), centre),
    solids,
    reach: Math.max(0, ...solids.map(({ at, radius }) => distance(at, centre) + radius)),
    top: y,
  };
});
