import { BufferAttribute, BufferGeometry, Color } from 'three';
import { sum } from '#shared/engine/collections';
import type { Face } from './loft';
import type { Piece } from './sculpt';

/** How one piece is painted. `dab` writes into the colour it is given, because it runs for every corner. */
export type Brush = (piece: Piece) => {
  glow: number;
  dab(into: Color, corner: Face['corners'][number], edge: boolean): void;
};

const trianglesIn = ({ faces }: Piece) => sum(faces.map(({ corners }) => corners.length - 2));

/** Paints the pieces and pours them into one geometry, which is drawn in one call. */
export function cast(pieces: Piece[], brush: Brush): BufferGeometry {
  const count = sum(pieces.map(trianglesIn)) * 3;
  const attribute = (size: number) => new BufferAttribute(new Float32Array(count * size), size);
  const attributes = { position: attribute(3), normal: attribute(3), color: attribute(3), glow: attribute(1) };
  const colours: Color[] = [];
  let vertex = 0;

  for (const piece of pieces) {
    const { glow, dab } = brush(piece);
    const first = vertex;
    for (const { corners, edge } of piece.faces) {
      corners.forEach((corner, index) => dab((colours[index] ??= new Color()), corner, edge));
      for (let step = 0; step < (corners.length - 2) * 3; step++, vertex++) {
        // A fan: 0 1 2, 0 2 3, and so on.
        const index = step % 3 === 0 ? 0 : Math.floor(step / 3) + (step % 3);
        const { point, normal } = corners[index]!;
        const { r, g, b } = colours[index]!;
        attributes.position.setXYZ(vertex, point.x, point.y, point.z);
        attributes.normal.setXYZ(vertex, normal.x, normal.y, normal.z);
        attributes.color.setXYZ(vertex, Math.min(1, r), Math.min(1, g), Math.min(1, b));
      }
    }
    attributes.glow.array.fill(glow, first, vertex);
  }

  const geometry = new BufferGeometry();
  for (const [name, values] of Object.entries(attributes)) geometry.setAttribute(name, values);
  return geometry;
}
