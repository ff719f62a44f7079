import type { PieceGeometry } from '#shared/geometry/piece';

export interface SceneryPiece extends PieceGeometry {
  /** An id of models/terrain.json. */
  kind: string;
  ground?: string;
}

export interface TableSize {
  width: number;
  depth: number;
}
