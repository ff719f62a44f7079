import { radians } from '#shared/geometry/measure';
import { footOf } from '#shared/geometry/piece';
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

/** Markings need a strip with two sides and two ends. */
export const strips =
  (...ids: string[]): Takes =>
  (piece) =>
    kinds(...ids)(piece) && !piece.outline;

/** Ground that a map makes Dangerous is marked like any other that is. */
export const madeDangerous: Takes = (piece) => piece.ground === 'dangerous' && kindOf(piece)?.ground !== 'dangerous';

/** An uploaded picture fills the table, cropped rather than stretched, and upright with corner A at its top left. */
export function paintPicture(brush: Brush, { width, depth }: TableSize, picture: HTMLImageElement | ImageBitmap): void {
  const scale = Math.max(width / picture.width, depth / picture.height);
  const [wide, deep] = [picture.width * scale, picture.height * scale];
  brush.drawImage(picture, (width - wide) / 2, (depth - deep) / 2, wide, deep);
}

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
    const plots = pieces
      .filter((piece) => footOf(piece) === 0 && takes(piece))
      .map((piece) => ({ ...planOf(piece), brush, land, piece, pieces }));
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
