import { MathUtils, type BufferGeometry } from 'three';
import { toTable, type Pose } from '#shared/geometry/measure';
import { baseRadius, suitHeight } from '#shared/skirmish/scale';
import type { Terms } from '#shared/skirmish/terms';
import { heightAmong, hillsNear, isAloft } from './ground';

/** In shares of a suit's height. */
const [ANKLE, WAIST] = [0.1, 0.58];

/**
 * A copy of a miniature whose base lies on the hillside and whose legs take up the slope, or null where there is none.
 * Tilting or raising it whole would move the chest and head away from where Sight is ruled.
 */
export function draped(miniature: BufferGeometry, terms: Terms, pose: Pose): BufferGeometry | null {
  const hills = hillsNear(terms.field, pose, baseRadius(terms));
  if (hills.length === 0 || isAloft(terms.field, pose)) return null;
  const height = suitHeight(terms);
  const copy = miniature.clone();
  const position = copy.getAttribute('position');
  for (let index = 0; index < position.count; index++) {
    const y = position.getY(index);
    const share = Math.min(1, MathUtils.inverseLerp(WAIST, ANKLE, y / height));
    if (share <= 0) continue;
    const spot = toTable({ x: position.getX(index), z: position.getZ(index) }, pose, pose.facing);
    position.setY(index, y + (heightAmong(hills, spot) - pose.y) * share);
  }
  copy.computeBoundingSphere();
  return copy;
}
