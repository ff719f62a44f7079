import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { cachedByIdentity } from '#shared/engine/collections';
import type { Mat, Theatre } from '#shared/formats/map';
import { overlaps } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { modelOf } from './kit/catalogue';
import { remains } from './kit/remains';
import { siteOf, type Model } from './kit/site';
import { LANDS } from './lands';
import { kindOf } from './plan';
import type { SceneryPiece } from './scenery-piece';
import { Sculpt } from './sculpt';

export { paintLamplight } from './mat/lamplight';
export { paintMat } from './mat/paint-mat';
export { paintPlane } from './mat/space-plane';
export { buildTableEdge } from './table-edge';
export type { SceneryPiece };

export type PieceState = 'whole' | 'damaged' | 'fallen';

interface Layout<Piece> {
  pieces: readonly Piece[];
  /** Hills and crags take their colours from it. */
  mat?: Mat;
  theatre?: Theatre;
}

/** Sculpting is slow and merging is quick, so a table keeps each piece's model for when another piece falls. */
const sculptedFor = cachedByIdentity<Layout<SceneryPiece>, Map<SceneryPiece, BufferGeometry>>(() => new Map());

function lyingOn({ pieces, theatre }: Layout<SceneryPiece>, { at: [x, z] }: SceneryPiece) {
  if (theatre === 'space') return 'nothing';
  const isWet = pieces.some((other) => kindOf(other)?.water && overlaps(bodyOfPiece(other).outline, { x, z }, 0));
  return isWet ? 'water' : 'ground';
}

/** Every piece, merged, in table coordinates. */
export function buildScenery<Piece extends SceneryPiece>(
  layout: Layout<Piece>,
  stateOf: (piece: Piece) => PieceState = () => 'whole',
): BufferGeometry {
  const sculpted = sculptedFor(layout);
  function sculpt(piece: Piece, model: Model): BufferGeometry {
    const table = new Sculpt();
    model(siteOf(piece, table, LANDS[layout.mat ?? 'grass']));
    return table.toGeometry();
  }
  const models = layout.pieces.map((piece) => {
    const state = stateOf(piece);
    if (state === 'fallen') return sculpt(piece, (site) => remains(site, piece, lyingOn(layout, piece)));
    const model = sculpted.get(piece) ?? sculpt(piece, modelOf(piece));
    sculpted.set(piece, model);
    model.getAttribute('wear').array.fill(Number(state === 'damaged'));
    return model;
  });
  return mergeGeometries([new Sculpt().toGeometry(), ...models]);
}
