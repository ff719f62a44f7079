import { radians } from '#shared/geometry/measure';
import type { Land } from '../lands';
import { kindOf, planOf } from '../plan';
import type { SceneryPiece, TableSize } from '../scenery-piece';
import { blankCanvas } from './ground';
import type { Brush, Coat } from './plot';

const LONG_SIDE_PIXELS = 2048;

export type Takes = (piece: SceneryPiece) => boolean;

/** Some of the pieces, and the coats that go on them. */
export type Layer = [Takes, ...Coat[]];

export const kinds =
  (...ids: string[]): Takes =>
  (piece) =>
    ids.includes(piece.kind) && kindOf(piece) !== undefined;

/** It measures in inches. Canvas x runs along the table's x, and canvas y along its z. */
export function brushFor({ width, depth }: TableSize): Brush {
  const pixelsToTheInch = LONG_SIDE_PIXELS / Math.max(width, depth);
  const brush = blankCanvas(Math.round(width * pixelsToTheInch), Math.round(depth * pixelsToTheInch));
  brush.scale(brush.canvas.width / width, brush.canvas.height / depth);
  brush.lineJoin = 'round';
  return brush;
}

/** Each coat goes on all its pieces before the next is begun, which is what joins junctions. */
export function paintLayers(brush: Brush, layers: Layer[], pieces: readonly SceneryPiece[], land: Land): void {
  for (const [takes, ...coats] of layers) {
    const plots = pieces.filter(takes).map((piece) => ({ ...planOf(piece), brush, land, piece, pieces }));
    for (const coat of coats) {
      for (const plot of plots) {
        brush.save();
        brush.translate(...plot.piece.at);
        brush.rotate(-radians(plot.piece.rotation));
        brush.scale(plot.scale, plot.scale);
        coat(plot);
        brush.restore();
      }
    }
  }
}
