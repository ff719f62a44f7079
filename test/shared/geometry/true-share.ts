import { Box3, Matrix4, Ray, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { SUIT_SILHOUETTE } from '#shared/geometry/silhouette';
import { cornersOf } from '#shared/geometry/solid';

const RAYS = 20_000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Gives the distance along a ray to a suit's silhouette. */
function rangeFinderFor({ pose, height }) {
  const intoSuit = new Matrix4()
    .makeRotationY((pose.facing * Math.PI) / 180)
    .scale(new Vector3(height, height, height))
    .setPosition(pose.x, pose.y, pose.z)
    .invert();
  const boxes = SUIT_SILHOUETTE.map(
    ({ bottom, top, width, depth }) =>
      new Box3(new Vector3(-width / 2, bottom, -depth / 2), new Vector3(width / 2, top, depth / 2)),
  );
  const [local, hit] = [new Ray(), new Vector3()];
  return (ray) => {
    local.copy(ray).applyMatrix4(intoSuit);
    const rangeTo = (box) => (local.intersectBox(box, hit) ? hit.distanceTo(local.origin) * height : Infinity);
    return Math.min(...boxes.map(rangeTo));
  };
}

/**
 * The hidden share of the target's picture, with none of our sampling and no Rapier:
 * rays leave the eye evenly in all the directions of a cone around the target.
 */
export function trueShare(looker, target, solids) {
  const eye = new Vector3(looker.pose.x, looker.pose.y + looker.height * 0.92, looker.pose.z);
  const middle = new Vector3(target.pose.x, target.pose.y + target.height / 2, target.pose.z);
  const aim = new Matrix4().lookAt(middle, eye, new Vector3(0, 1, 0));
  const cap = 1 - Math.cos(Math.asin((target.height * 0.57) / eye.distanceTo(middle)));
  const hulls = solids.map((solid) =>
    new ConvexHull().setFromPoints(cornersOf(solid).map((at) => new Vector3().copy(at))),
  );
  const [rangeTo, ray, hit] = [rangeFinderFor(target), new Ray(eye), new Vector3()];

  let [onTarget, hidden] = [0, 0];
  for (let index = 0; index < RAYS; index++) {
    const cos = 1 - (cap * (index + 0.5)) / RAYS;
    const [sin, around] = [Math.sqrt(1 - cos * cos), index * GOLDEN_ANGLE];
    ray.direction.set(sin * Math.cos(around), sin * Math.sin(around), cos).transformDirection(aim);
    const range = rangeTo(ray);
    if (range === Infinity) continue;
    onTarget++;
    if (hulls.some((hull) => hull.containsPoint(eye) || (hull.intersectRay(ray, hit) && hit.distanceTo(eye) < range)))
      hidden++;
  }
  return hidden / onTarget;
}
