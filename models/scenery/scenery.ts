import { BufferAttribute, BufferGeometry, BoxGeometry, Color } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { Vector3 } from 'three';
import type { Mat } from '#shared/formats/map';
import { bodyOfPiece } from '#shared/geometry/piece';
import { cornersOf } from '#shared/geometry/solid';
import type { SceneryPiece, TableSize } from './scenery-piece';

export type { SceneryPiece };

function painted(geometry: BufferGeometry, colour: string): BufferGeometry {
  const rgb = new Color(colour).toArray();
  const colours = Float32Array.from(geometry.getAttribute('position').array, (_, index) => rgb[index % 3] ?? 0);
  return geometry.deleteAttribute('uv').setAttribute('color', new BufferAttribute(colours, 3));
}

/** Every standing piece, merged, in table coordinates. The mat decides what grows on hills. */
export function buildScenery(pieces: readonly SceneryPiece[], _mat: Mat = 'grass'): BufferGeometry {
  const parts = pieces.flatMap((piece) =>
    bodyOfPiece(piece).solids.map((part) =>
      painted(
        new ConvexGeometry(cornersOf(part).map(({ x, y, z }) => new Vector3(x, y, z))),
        piece.form === 'woods' || piece.form === 'hill' ? '#5c7a3c' : '#b3a58c',
      ),
    ),
  );
  const nothing = new BufferGeometry().setFromPoints([]);
  nothing.computeVertexNormals();
  return mergeGeometries([painted(nothing, '#000'), ...parts]);
}

export const buildTableEdge = ({ width, depth }: TableSize): BufferGeometry =>
  painted(new BoxGeometry(width + 3, 2, depth + 3).translate(width / 2, -1.05, depth / 2).toNonIndexed(), '#6b4528');

export function paintMat(table: TableSize & { mat: Mat }, pieces: readonly SceneryPiece[]): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [table.width * 8, table.depth * 8];
  const brush = canvas.getContext('2d');
  if (!brush) return canvas;
  brush.scale(8, 8);
  brush.fillStyle = '#6d7d47';
  brush.fillRect(0, 0, table.width, table.depth);
  for (const piece of pieces) {
    brush.fillStyle = ['river', 'pond', 'shallows'].includes(piece.kind) ? '#3c6a80' : '#5a5a50';
    brush.beginPath();
    for (const [{ x, z }] of bodyOfPiece(piece).outline.edges) brush.lineTo(x, z);
    brush.fill();
  }
  return canvas;
}
