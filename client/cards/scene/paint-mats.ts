import { rimColour, sideColour } from '../../table/palette';
import { SIDE_SHAPES } from '../../ui/side-mark';
import type { Area, MatZone, Playmats } from './spread';

/** The brush works in hundredths of a card's width, as browsers mishandle very small fonts. */
const UNIT = 100;
const FELT = '#11151b';
const CLOTH = '#1b222d';
const HEX = 26;

type Brush = CanvasRenderingContext2D;

function outline({ left, top, width, depth }: Area, radius: number, inset = 0): Path2D {
  const path = new Path2D();
  path.roundRect(left * UNIT + inset, top * UNIT + inset, width * UNIT - 2 * inset, depth * UNIT - 2 * inset, radius);
  return path;
}

function honeycomb({ left, top, width, depth }: Area): Path2D {
  const [path, across] = [new Path2D(), HEX * Math.sqrt(3)];
  for (let line = 0; line * HEX * 1.5 < depth * UNIT + HEX; line++) {
    for (let x = left * UNIT - ((line % 2) * across) / 2; x < (left + width) * UNIT; x += across) {
      const y = top * UNIT + line * HEX * 1.5;
      path.moveTo(x, y + HEX / 2);
      path.lineTo(x, y - HEX / 2);
      path.lineTo(x + across / 2, y - HEX);
      path.lineTo(x + across, y - HEX / 2);
    }
  }
  return path;
}

function paintCloth(brush: Brush, mat: Playmats['mats'][number]): void {
  const { seat, left, top, width, depth } = mat;
  const [x, y] = [(left + width / 2) * UNIT, (top + depth / 2) * UNIT];
  const wash = brush.createRadialGradient(x, y / 3, 0, x, y / 3, width * UNIT * 0.62);
  wash.addColorStop(0, `${rimColour(seat)}5c`);
  wash.addColorStop(1, `${rimColour(seat)}14`);
  brush.save();
  brush.clip(outline(mat, 14));
  for (const fillStyle of [CLOTH, wash]) Object.assign(brush, { fillStyle }).fill(outline(mat, 0));
  Object.assign(brush, { strokeStyle: '#ffffff0b', lineWidth: 1.5 }).stroke(honeycomb(mat));
  Object.assign(brush, { strokeStyle: `${sideColour(seat)}70`, lineWidth: 5 }).stroke(outline(mat, 14));
  brush.restore();
}

function paintEmblem(brush: Brush, { seat, left, top, width, depth }: MatZone): void {
  const size = depth * UNIT * 0.5;
  brush.save();
  brush.translate((left + width / 2) * UNIT - size / 2, (top + depth / 2) * UNIT - size / 2);
  brush.scale(size / 12, size / 12);
  Object.assign(brush, { strokeStyle: `${sideColour(seat)}22`, lineWidth: 0.8 }).stroke(new Path2D(SIDE_SHAPES[seat]));
  brush.restore();
}

function paintZone(brush: Brush, zone: MatZone): void {
  const { seat, name, left, top, width, steps = [] } = zone;
  Object.assign(brush, { fillStyle: '#05080c40', strokeStyle: `${sideColour(seat)}55`, lineWidth: 1.5 });
  brush.fill(outline(zone, 8));
  brush.stroke(outline(zone, 8));
  Object.assign(brush, { fillStyle: '#dbe3ee', font: '600 15.5px Inter, sans-serif', textAlign: 'left' });
  brush.fillText(name, left * UNIT + 8, top * UNIT + 13.5, width * UNIT - 16);
  for (const { x, z, label } of steps) {
    const ring = new Path2D();
    ring.arc(x * UNIT, z * UNIT, 14, 0, 2 * Math.PI);
    Object.assign(brush, { fillStyle: '#05080c70' }).fill(ring);
    brush.stroke(ring);
    Object.assign(brush, { fillStyle: '#eef2f8', font: '700 17px Inter, sans-serif', textAlign: 'center' });
    brush.fillText(label, x * UNIT, z * UNIT + 1);
  }
}

/** Both playmats, on the felt of the table. */
export function paintMats({ width, depth, mats, zones }: Playmats, pixelsPerCard: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.round(width * pixelsPerCard), height: Math.round(depth * pixelsPerCard) });
  // Painted once and read once, which is quicker without the graphics card.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) return canvas;
  Object.assign(brush, { fillStyle: FELT, textBaseline: 'middle' }).fillRect(0, 0, canvas.width, canvas.height);
  brush.translate(canvas.width / 2, canvas.height / 2);
  brush.scale(pixelsPerCard / UNIT, pixelsPerCard / UNIT);
  for (const mat of mats) {
    paintCloth(brush, mat);
    const own = zones.filter(({ seat }) => seat === mat.seat);
    for (const zone of own) paintZone(brush, zone);
    const largest = own.toSorted((a, b) => b.width - a.width)[0];
    if (largest) paintEmblem(brush, largest);
  }
  return canvas;
}
