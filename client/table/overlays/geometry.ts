import { BufferGeometry, Color, Float32BufferAttribute } from 'three';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import type { Point3 } from '#shared/geometry/measure';
import { between, type Fill, type Stroke } from './drawing';

const DASH = 0.45;
/** Just clear of the mat. */
const LIFT = 0.03;

type Segment = [Point3, Point3];

function segmentsOf({ points, dashed }: Stroke): Segment[] {
  const segments: Segment[] = [];
  let travelled = 0;
  points.forEach((to, index) => {
    const from = points[index - 1];
    if (!from) return;
    if (!dashed) return void segments.push([from, to]);
    const length = Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z);
    for (let start = -(travelled % (DASH * 2)); start < length; start += DASH * 2) {
      const [begin, end] = [Math.max(0, start), Math.min(length, start + DASH)];
      if (end > begin) segments.push([between(from, to, begin / length), between(from, to, end / length)]);
    }
    travelled += length;
  });
  return segments;
}

const coordinates = ({ x, y, z }: Point3) => [x, y + LIFT, z];

export function strokesGeometry(strokes: Stroke[]): LineSegmentsGeometry {
  const [positions, colours]: [number[], number[]] = [[], []];
  for (const stroke of strokes) {
    const { r, g, b } = new Color(stroke.colour);
    for (const point of segmentsOf(stroke).flat()) {
      positions.push(...coordinates(point));
      colours.push(r, g, b);
    }
  }
  return new LineSegmentsGeometry().setPositions(positions).setColors(colours);
}

export function fillsGeometry(fills: Fill[]): BufferGeometry {
  const [positions, colours]: [number[], number[]] = [[], []];
  for (const { corners, colour, opacity } of fills) {
    const { r, g, b } = new Color(colour);
    for (let last = 2; last < corners.length; last++) {
      for (const corner of [...corners.slice(0, 1), ...corners.slice(last - 1, last + 1)]) {
        positions.push(...coordinates(corner));
        colours.push(r, g, b, opacity);
      }
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colours, 4));
}
