import { range, sum } from '../../../engine/collections';
import type { MapPiece } from '../../../formats/map';
import { hundredths } from './site';
import type { Whim } from './whim';

const CORNERS = 20;

/** A lobed shape inside the piece's ellipse. */
export function drawnOutline(whim: Whim): NonNullable<MapPiece['outline']> {
  const waves = [2, 3, 5].map((lobes) => ({ lobes, phase: whim.between(0, 7), depth: whim.between(0.1, 0.3) / lobes }));
  const angles = range(CORNERS).map((corner) => (corner / CORNERS) * 2 * Math.PI);
  const radiusAt = (angle: number) =>
    1 + sum(waves.map(({ lobes, phase, depth }) => depth * Math.sin(lobes * angle + phase)));
  const longest = Math.max(...angles.map(radiusAt));
  return angles.map((angle) => {
    const radius = radiusAt(angle) / longest / 2;
    return [hundredths(Math.sin(angle) * radius), hundredths(Math.cos(angle) * radius)];
  });
}
