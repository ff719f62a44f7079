import { cachedByIdentity } from '../engine/collections';
import { distance, snap, toTable, type Point } from './measure';
import { outlineThrough, type Outline } from './outline';
import { brokenWalls, colliders, cornersIn, ship, trees, whole, type Detail, type Size } from './parts';
import { cornersOf, SHAPES, solid, type Placement, type Solid } from './solid';

/** A terrain piece as far as measuring goes. `size` is width, height and depth before it is turned. */
export interface PieceGeometry extends Detail {
  form: Form;
  at: readonly [x: number, z: number];
  size: readonly [x: number, height: number, z: number];
  rotation: number;
  /** Of its underside. */
  elevation?: number | undefined;
  blocksSight?: boolean;
}

/**
 * An obstacle stops bases, and a platform is an obstacle with a flat top. A slope is walked on.
 * A screen hides what is behind it but lets bases in. A surface has no height at all.
 */
export type Role = 'platform' | 'obstacle' | 'slope' | 'screen' | 'surface';

interface FormRule {
  role: Role;
  plan: 'box' | 'drum';
  parts(size: Size, detail: Detail): Placement[];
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
  model: { role: 'platform', plan: 'box', parts: colliders },
  strip: { role: 'surface', plan: 'box', parts: () => [] },
  patch: { role: 'surface', plan: 'drum', parts: () => [] },
} satisfies Record<string, FormRule>;

export type Form = keyof typeof FORMS;

export const takesOutline = (form: Form): boolean => form === 'woods' || FORMS[form].role === 'surface';

/** The height of its underside. A flat piece always lies on the mat. */
export const footOf = ({ form, elevation = 0 }: PieceGeometry): number =>
  FORMS[form].role === 'surface' ? 0 : elevation;

/** The convex parts that block sight, in the piece's own frame. Scenery is drawn to fill exactly these. */
export function partsOf(piece: PieceGeometry): Placement[] {
  const [x, y, z] = piece.size;
  const rule: FormRule = FORMS[piece.form];
  return rule.parts({ x, y, z }, piece);
}

/** What a base meets: an outline, between two heights. */
export interface Block {
  outline: Outline;
  foot: number;
  top: number;
}

export interface PieceBody extends Block {
  role: Role;
  solids: Solid[];
  /** A model has one for each collider. Any other piece is its own only block. */
  blocks: Block[];
  /** Of a circle around all its solids, as trees may overhang the outline. */
  reach: number;
}

function blockOf(placed: Solid): Block {
  const { shape, at, size } = placed;
  const corners = cornersOf(placed).slice(0, SHAPES[shape].sides);
  return { outline: outlineThrough(corners, { x: at.x, z: at.z }), foot: at.y, top: snap(at.y + size.y) };
}

export const bodyOfPiece = cachedByIdentity((piece: PieceGeometry): PieceBody => {
  const { role, plan } = FORMS[piece.form];
  const { rotation } = piece;
  const [x, y, z] = piece.size;
  const [centre, foot]: [Point, number] = [{ x: piece.at[0], z: piece.at[1] }, footOf(piece)];
  const laid = (point: Point) => toTable(point, centre, rotation);
  const solids = partsOf(piece).map((part) =>
    solid({ ...part, at: { ...laid(part.at), y: foot + part.at.y }, rotation: rotation + part.rotation }),
  );
  const envelope: Block = {
    ...blockOf(solid({ shape: plan, at: { ...centre, y: foot }, size: { x, y, z }, rotation })),
    ...(piece.outline && { outline: outlineThrough(cornersIn(piece.outline, { x, z }).map(laid), centre) }),
  };
  return {
    role,
    solids,
    ...envelope,
    blocks: piece.model ? solids.map(blockOf) : [envelope],
    reach: Math.max(0, ...solids.map(({ at, radius }) => distance(at, centre) + radius)),
  };
});
