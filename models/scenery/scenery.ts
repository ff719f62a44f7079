import type { BufferGeometry } from 'three';
import type { Mat } from '#shared/formats/map';
import { modelOf } from './kit/catalogue';
import { siteOf } from './kit/site';
import { LANDS } from './lands';
import type { SceneryPiece } from './scenery-piece';
import { Sculpt } from './sculpt';

export { paintMat } from './mat/paint-mat';
export { buildTableEdge } from './table-edge';
export type { SceneryPiece };

/** Every standing piece, merged, in table coordinates. Hills and crags take their colours from the mat. */
export function buildScenery(pieces: readonly SceneryPiece[], mat: Mat = 'grass'): BufferGeometry {
  const table = new Sculpt();
  for (const piece of pieces) modelOf(piece)(siteOf(piece, table, LANDS[mat]));
  return table.toGeometry();
}
