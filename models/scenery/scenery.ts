import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Mat, Theatre } from '#shared/formats/map';
import { overlaps } from '#shared/geometry/outline';
import { bodyOfPiece, FORMS } from '#shared/geometry/piece';
import { cornersOf, SHAPES, solid } from '#shared/geometry/solid';
import { modelOf } from './kit/catalogue';
import { remains } from './kit/remains';
import { siteOf, type Model, type Site } from './kit/site';
import { LANDS } from './lands';
import type { Vec } from './paint';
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

/** Sculpting is slow and merging is quick, so a table keeps each piece's model for when another falls or is edited. */
export type Sculpted = Map<string, BufferGeometry>;

function lyingOn({ pieces, theatre }: Layout<SceneryPiece>, { at: [x, z] }: SceneryPiece) {
  if (theatre === 'space') return 'nothing';
  const isWet = pieces.some((other) => kindOf(other)?.water && overlaps(bodyOfPiece(other).outline, { x, z }, 0));
  return isWet ? 'water' : 'ground';
}

/** The kit's models have no undersides, which show only once a piece is raised. */
function underside({ sculpt, parts }: Site): void {
  for (const part of parts) {
    const corners = cornersOf(solid(part)).slice(0, SHAPES[part.shape].sides);
    sculpt.face(corners.map(({ x, y, z }): Vec => [x, y, z]).toReversed(), '#4a4741');
  }
}

/** Every piece, merged, in table coordinates. */
export function buildScenery<Piece extends SceneryPiece>(
  layout: Layout<Piece>,
  stateOf: (piece: Piece) => PieceState = () => 'whole',
  sculpted: Sculpted = new Map(),
): BufferGeometry {
  function sculpt(piece: Piece, model: Model): BufferGeometry {
    const table = new Sculpt();
    model(siteOf(piece, table, LANDS[layout.mat ?? 'grass']));
    return table.toGeometry();
  }
  const earlier = new Map(sculpted);
  sculpted.clear();
  const models = layout.pieces.map((piece) => {
    const state = stateOf(piece);
    if (state === 'fallen')
      return sculpt({ ...piece, elevation: 0 }, (site) => remains(site, piece, lyingOn(layout, piece)));
    const { kind, form, at, size, rotation, elevation, outline } = piece;
    const key = JSON.stringify([layout.mat, kind, form, at, size, rotation, elevation, outline]);
    const model =
      earlier.get(key) ??
      sculpt(piece, (site) => {
        modelOf(piece)(site);
        if (elevation && !piece.model && FORMS[form].role !== 'screen') underside(site);
      });
    sculpted.set(key, model);
    model.getAttribute('wear').array.fill(Number(state === 'damaged'));
    return model;
  });
  return mergeGeometries([new Sculpt().toGeometry(), ...models]);
}
