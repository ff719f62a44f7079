import { cornersOf, SHAPES, solid } from '#shared/geometry/solid';
import { fadeUp, type Vec } from '../paint';
import type { Model } from './site';

const PRIMER = '#a39d90';

/** Exactly what blocks sight, in primer. */
export const standIn: Model = ({ sculpt, parts, height }) => {
  for (const part of parts) {
    const { sides, rings } = SHAPES[part.shape];
    const corners = cornersOf(solid(part)).map(({ x, y, z }): Vec => [x, y, z]);
    const levels = rings.map((_, level) => corners.slice(level * sides, (level + 1) * sides));
    sculpt.prism(levels, fadeUp(PRIMER, [0, 0.65], [height, 1]));
    sculpt.face(corners.slice(0, sides).toReversed(), PRIMER);
  }
};
