import { MathUtils, type BufferGeometry } from 'three';
import { toTable } from '#shared/geometry/measure';
import type { Body } from '#shared/geometry/silhouette';
import type { Field } from '#shared/skirmish/terms';
import { heightAmong, hillsNear, isAloft } from './ground';

/** In shares of a suit's height. */
const [ANKLE, WAIST] = [0.1, 0.58];

/**
 * A copy of a miniature whose base lies on the hillside and whose legs take up the slope, or null where there is none.
 * Tilting or raising it whole would move the chest and head away from where Sight is ruled. What is too low to
 * have legs follows the slope whole.
 */
export function draped(miniature: BufferGeometry, field: Field, { pose, radius, height }: Body): BufferGeometry | null {
  const hills = hillsNear(field, pose, radius);
  if (hills.length === 0 || isAloft(field, pose)) return null;
  const isLow = height < radius * 1.5;
  const copy = miniature.clone();
  const position = copy.getAttribute('position');
  for (let index = 0; index < position.count; index++) {
    const y = position.getY(index);
    const share = isLow ? 1 : Math.min(1, MathUtils.inverseLerp(WAIST, ANKLE, y / height));
    if (share <= 0) continue;
    const spot = toTable({ x: position.getX(index), z: position.getZ(index) }, pose, pose.facing);
    position.setY(index, y + (heightAmong(hills, spot) - pose.y) * share);
  }
  copy.computeBoundingSphere();
  return copy;
}
