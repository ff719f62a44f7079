import { present } from '#shared/engine/present';
import { HIGHEST_ELEVATION, type MapPiece, type PieceKind } from '#shared/formats/map';
import { centreOf, snap, type Point, type Rectangle } from '#shared/geometry/measure';
import { bodyOfPiece, type PieceBody, type PieceGeometry } from '#shared/geometry/piece';

export type Kit = ReadonlyMap<string, PieceKind>;

/** All that an edit needs to know. Pieces are chosen by their places in the list. */
export interface Layout {
  pieces: MapPiece[];
  table: { width: number; depth: number };
  kit: Kit;
}

/** A piece before it has a place. */
export type Template = Omit<MapPiece, 'at'>;

/** A kind that the kit lacks is shown as a plain block, so that it can still be picked and deleted. */
export const kindOf = ({ piece }: Template, kit: Kit): PieceKind =>
  present(kit.get(piece) ?? kit.get('block'), 'a kind of terrain');

export const sizeOf = (piece: Template, kit: Kit): PieceKind['size'] => piece.size ?? kindOf(piece, kit).size;

export const middleOf = ({ at: [x, z] }: Pick<MapPiece, 'at'>): Point => ({ x, z });

export const elevationOf = ({ elevation = 0 }: Template): number => elevation;

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

const geometries = new WeakMap<MapPiece, PieceGeometry>();

export function bodyOf(piece: MapPiece, kit: Kit): PieceBody {
  const geometry = geometries.get(piece) ?? { ...piece, form: kindOf(piece, kit).form, size: sizeOf(piece, kit) };
  geometries.set(piece, geometry);
  return bodyOfPiece(geometry);
}

export const isFlat = (piece: MapPiece, kit: Kit): boolean => bodyOf(piece, kit).role === 'surface';

export const rimOf = (piece: MapPiece, kit: Kit): Point[] => bodyOf(piece, kit).outline.edges.map(([, to]) => to);

export function areaOf(piece: MapPiece, kit: Kit): number {
  const [width, , depth] = sizeOf(piece, kit);
  return width * depth;
}

export function boundsOf(points: Point[]): Rectangle {
  const [xs, zs] = [points.map(({ x }) => x), points.map(({ z }) => z)];
  return { from: { x: Math.min(...xs), z: Math.min(...zs) }, to: { x: Math.max(...xs), z: Math.max(...zs) } };
}

export const piecesAt = ({ pieces }: Pick<Layout, 'pieces'>, chosen: number[]): MapPiece[] =>
  chosen.flatMap((index) => pieces[index] ?? []);

export const pivotOf = (pieces: MapPiece[]): Point => centreOf(boundsOf(pieces.map(middleOf)));

/** As a file holds it: rounded, and on the table. */
export const positionOn = ({ width, depth }: Layout['table'], { x, z }: Point): MapPiece['at'] => [
  snap(clamp(x, 0, width)),
  snap(clamp(z, 0, depth)),
];

export function withElevation(piece: MapPiece, height: number): MapPiece {
  const elevation = snap(clamp(height, 0, HIGHEST_ELEVATION));
  if (elevation === elevationOf(piece)) return piece;
  const { elevation: _, ...grounded } = piece;
  return elevation > 0 ? { ...grounded, elevation } : grounded;
}
