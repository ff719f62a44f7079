import { Box3, Plane, Raycaster, Sphere, Vector2, Vector3, type Camera } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { cachedByIdentity } from '#shared/engine/collections';
import { distance, nearestIn, snap, type Point, type Point3 } from '#shared/geometry/measure';
import { bodyOfPiece } from '#shared/geometry/piece';
import type { Body } from '#shared/geometry/silhouette';
import { cornersOf } from '#shared/geometry/solid';
import type { Field, UnitId } from '#shared/skirmish/terms';
import { bodyOf, fielded, findUnit, posed } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { useFocus } from '../../battle/focus';
import { shownBattle } from '../../battle/stage';

/** What is under the pointer. This is only for pointing; no ruling depends on it. */
export interface Pointed {
  /** The spot of mat, hill or roof, kept on the table. */
  spot: Point3;
  /** Where the pointer meets the level of the mat, whatever stands in the way. */
  onMat: Point3;
  unit: UnitId | null;
  onGhost: boolean;
}

const FAR = 500;
const MAT = new Plane(new Vector3(0, 1, 0));
const raycaster = new Raycaster();

const hullsOf = cachedByIdentity((field: Field) =>
  field.pieces
    .map(bodyOfPiece)
    .filter(({ role }) => role !== 'screen')
    .flatMap(({ solids }) => solids)
    .map((solid) => {
      const corners = cornersOf(solid).map((corner) => new Vector3().copy(corner));
      return { hull: new ConvexHull().setFromPoints(corners), bounds: new Sphere().setFromPoints(corners) };
    }),
);

const nearest = (points: (Vector3 | null)[]) =>
  points
    .filter((point) => point !== null)
    .toSorted((a, b) => a.distanceTo(raycaster.ray.origin) - b.distanceTo(raycaster.ray.origin))[0];

/** How far along the pointer's ray a miniature or its base is met. */
function depthOf({ pose, radius, height }: Body): number {
  const { ray } = raycaster;
  const figure = new Box3().setFromCenterAndSize(
    new Vector3(pose.x, pose.y + height / 2, pose.z),
    new Vector3(height / 2, height, height / 2),
  );
  const level = ray.intersectPlane(new Plane(MAT.normal, -pose.y), new Vector3());
  const hit = nearest([
    ray.intersectBox(figure, new Vector3()),
    level && distance(level, pose) <= radius ? level : null,
  ]);
  return hit ? hit.distanceTo(ray.origin) : Infinity;
}

function unitsUnder(): Pick<Pointed, 'unit' | 'onGhost'> {
  const battle = shownBattle();
  const { eyeView, selected } = useFocus.getState();
  const [first] = fielded(battle)
    .filter(({ id }) => !eyeView || id !== selected)
    .map((unit) => ({ id: unit.id, depth: depthOf(bodyOf(battle, unit)) }))
    .filter(({ depth }) => depth < Infinity)
    .toSorted((a, b) => a.depth - b.depth);
  const { ghost } = useAdvice.getState();
  const owner = findUnit(battle, ghost?.unit);
  const ghostDepth = ghost && owner && !eyeView ? depthOf(bodyOf(battle, posed(owner, ghost.pose))) : Infinity;
  const onGhost = ghostDepth < (first?.depth ?? Infinity);
  return { unit: onGhost ? null : (first?.id ?? null), onGhost };
}

function terrainHit(): Vector3 | undefined {
  const { ray } = raycaster;
  const hits = hullsOf(shownBattle().terms.field)
    .filter(({ bounds }) => ray.intersectsSphere(bounds))
    .map(({ hull }) => hull.intersectRay(ray, new Vector3()));
  return nearest(hits);
}

/** The spot of mat, hill or roof that a pointer straight above would meet. */
export function spotAt({ x, z }: Point): Point3 {
  raycaster.set(new Vector3(x, FAR, z), new Vector3(0, -1, 0));
  return { x, y: snap(terrainHit()?.y ?? 0), z };
}

export function pick(camera: Camera, surface: HTMLElement, { clientX, clientY }: MouseEvent): Pointed {
  const { left, top, width, height } = surface.getBoundingClientRect();
  raycaster.setFromCamera(new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2), camera);
  const { ray } = raycaster;
  const { field } = shownBattle().terms;
  const table = { from: { x: 0, z: 0 }, to: { x: field.width, z: field.depth } };
  const kept = (point: Vector3): Point3 => {
    const { x, z } = nearestIn(table, point);
    return { x: snap(x), y: snap(point.y), z: snap(z) };
  };

  const onMat = ray.intersectPlane(MAT, new Vector3()) ?? ray.at(FAR, new Vector3()).setY(0);
  return { spot: kept(terrainHit() ?? onMat), onMat: kept(onMat), ...unitsUnder() };
}
