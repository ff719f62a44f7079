import { MathUtils } from 'three';
import { Chance } from '../chance';
import type { Land } from '../lands';
import { blend } from '../paint';
import type { TableSize } from '../scenery-piece';
import { line, type Brush } from './plot';

const BLOTCH_PIXELS = 200;
const GRAIN_PIXELS = 256;
const INCHES_BETWEEN_JOINTS = 6;

export function blankCanvas(width: number, height: number): Brush {
  // The editor paints in a worker, whose canvas does all that the painters ask of one.
  const canvas =
    typeof document === 'undefined'
      ? (new OffscreenCanvas(width, height) as unknown as HTMLCanvasElement)
      : Object.assign(document.createElement('canvas'), { width, height });
  // Thousands of small paths are quicker in memory than on a GPU, and far quicker than on an emulated one.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('This browser cannot paint the mat: it has no 2D canvas.');
  return brush;
}

/** A small picture, from the 0xRRGGBBAA of each pixel. */
function picture(width: number, height: number, pixelAt: (x: number, y: number) => number): HTMLCanvasElement {
  const brush = blankCanvas(width, height);
  const image = brush.createImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  for (let index = 0; index < width * height; index++) {
    pixels.setUint32(index * 4, pixelAt(index % width, Math.floor(index / width)));
  }
  brush.putImageData(image, 0, 0);
  return brush.canvas;
}

/** Broad blotches need few pixels, so they are painted small and stretched over the table. */
export function paintGround(brush: Brush, { width, depth }: TableSize, land: Land): void {
  const chance = new Chance('ground');
  const inches = Math.max(width, depth) / BLOTCH_PIXELS;
  const blotches = picture(Math.ceil(width / inches), Math.ceil(depth / inches), (column, row) => {
    const [x, z] = [column * inches, row * inches];
    const cover = blend(
      land.dark,
      land.light,
      chance.mottle(x / 7, z / 7) * 1.1 + chance.blotch(x * 1.2, z * 1.2) * 0.22 - 0.2,
    );
    const wear = MathUtils.smoothstep(chance.mottle(x / 3.5 + 70, z / 3.5), 0.6, 0.85);
    return blend(cover, land.soil, wear * 0.65).getHex() * 256 + 255;
  });
  brush.drawImage(blotches, 0, 0, width, depth);
}

export function paintJoints(brush: Brush, { width, depth }: TableSize): void {
  const joint = '#00000024';
  for (let x = 0; x < width; x += INCHES_BETWEEN_JOINTS) line(brush, { x, z: 0 }, { x, z: depth }, joint, 0.06);
  for (let z = 0; z < depth; z += INCHES_BETWEEN_JOINTS) line(brush, { x: 0, z }, { x: width, z }, joint, 0.06);
}

/** Fine light and dark flecks over everything, like flock, which tie the painted pieces to the ground. */
export function paintGrain(brush: Brush): void {
  const chance = new Chance('grain');
  const flecks = picture(GRAIN_PIXELS, GRAIN_PIXELS, (x, y) => {
    const tone = chance.within(0.6) + chance.blotch(x / 2.5, y / 2.5) - 0.5;
    return tone > 0 ? 0xfff6d800 + Math.round(tone * 20) : Math.round(-tone * 34);
  });
  brush.resetTransform();
  for (let x = 0; x < brush.canvas.width; x += GRAIN_PIXELS) {
    for (let y = 0; y < brush.canvas.height; y += GRAIN_PIXELS) brush.drawImage(flecks, x, y);
  }
}
