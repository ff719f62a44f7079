import { Ray, Sphere, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { cachedByIdentity } from '#shared/engine/collections';
import type { Point3 } from '#shared/geometry/measure';
import { bodyOfPiece } from '#shared/geometry/piece';
import { cornersOf, type Solid } from '#shared/geometry/solid';
import type { Battle } from '#shared/skirmish/battle';
import type { Field } from '#shared/skirmish/terms';
import { standingField } from '#shared/skirmish/terrain/standing';
import { isAloft } from './ground';

const DOWN = new Vector3(0, -1, 0);
/** The rules round heights, so what stands on a roof may be a little below it. */
const SLACK = 0.05;

const hullOf = cachedByIdentity((solid: Solid) =>
  new ConvexHull().setFromPoints(cornersOf(solid).map((corner) => new Vector3().copy(corner))),
);

const boundsOf = cachedByIdentity(
  ({ at, size, radius }: Solid) =>
    new Sphere(new Vector3(at.x, at.y + size.y / 2, at.z), Math.hypot(radius, size.y / 2)),
);

const firmSolidsOf = cachedByIdentity((field: Field) =>
  field.pieces.map(bodyOfPiece).flatMap(({ role, solids }) => (role === 'screen' ? [] : solids)),
);

export const solidsHit = (solids: Solid[], ray: Ray): Vector3 | undefined =>
  solids
    .filter((solid) => ray.intersectsSphere(boundsOf(solid)))
    .flatMap((solid) => hullOf(solid).intersectRay(ray, new Vector3()) ?? [])
    .toSorted((a, b) => a.distanceTo(ray.origin) - b.distanceTo(ray.origin))[0];

/** Where a ray first meets a hill, wall or roof. This is for pointing and drawing; no ruling depends on it. */
export const terrainHit = (battle: Battle, ray: Ray): Vector3 | undefined =>
  solidsHit(firmSolidsOf(standingField(battle)), ray);

/** Lowers a point onto the mat, hill or roof beneath it. */
export function dropped<Spot extends Point3>(battle: Battle, spot: Spot): Spot {
  if (!isAloft(battle.terms.field, spot)) return spot;
  return { ...spot, y: terrainHit(battle, new Ray(new Vector3(spot.x, spot.y + SLACK, spot.z), DOWN))?.y ?? 0 };
}
