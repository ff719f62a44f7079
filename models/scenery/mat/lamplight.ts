import { toTable, type Point } from '#shared/geometry/measure';
import { across } from '../plan';
import type { SceneryPiece, TableSize } from '../scenery-piece';
import { blankCanvas } from './ground';

const LONG_SIDE_PIXELS = 384;
const INCHES_BETWEEN_LAMPS = 5.5;
const POOL = { radius: 3.1, colour: '#ffb866' };
const LIT_KINDS = ['road', 'yard'];

/** Street lamps stand along the kerbs, on each side in turn. */
function lampsOf({ at: [x, z], size: [width, , depth], rotation }: SceneryPiece): Point[] {
  const [length, breadth] = [Math.max(width, depth), Math.min(width, depth)];
  return across(length, INCHES_BETWEEN_LAMPS).map(({ middle, index }) =>
    toTable({ x: middle, z: breadth * (index % 2 ? 0.3 : -0.3) }, { x, z }, rotation + (width < depth ? 90 : 0)),
  );
}

/** The light that falls on the mat after dark, laid out as the mat is. */
export function paintLamplight({ width, depth }: TableSize, pieces: readonly SceneryPiece[]): HTMLCanvasElement {
  const pixelsToTheInch = LONG_SIDE_PIXELS / Math.max(width, depth);
  const brush = blankCanvas(Math.round(width * pixelsToTheInch), Math.round(depth * pixelsToTheInch));
  brush.scale(pixelsToTheInch, pixelsToTheInch);
  brush.fillRect(0, 0, width + 1, depth + 1);
  brush.globalCompositeOperation = 'lighten';
  for (const { x, z } of pieces.filter(({ kind, outline }) => LIT_KINDS.includes(kind) && !outline).flatMap(lampsOf)) {
    const pool = brush.createRadialGradient(x, z, 0, x, z, POOL.radius);
    pool.addColorStop(0, POOL.colour);
    pool.addColorStop(0.45, `${POOL.colour}90`);
    pool.addColorStop(1, `${POOL.colour}00`);
    brush.fillStyle = pool;
    brush.fillRect(x - POOL.radius, z - POOL.radius, 2 * POOL.radius, 2 * POOL.radius);
  }
  return brush.canvas;
}
