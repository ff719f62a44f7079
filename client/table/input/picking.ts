import { Box3, Matrix4, Plane, Raycaster, Vector2, Vector3, type Camera, type Ray } from 'three';
import { distance, nearestIn, radians, snap, type Point, type Point3 } from '#shared/geometry/measure';
import { silhouetteOf } from '#shared/geometry/silhouette';
import type { Solid } from '#shared/geometry/solid';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { UnitId } from '#shared/skirmish/terms';
import { bodyOf, fielded, findUnit, posed } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { focus, useFocus } from '../../battle/focus';
import { shownBattle } from '../../battle/stage';
import { dropped, terrainHit } from '../surface';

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

function depthOfBox(ray: Ray, { at, size, rotation }: Solid): number {
  const local = ray
    .clone()
    .applyMatrix4(new Matrix4().makeRotationY(radians(rotation)).setPosition(at.x, at.y, at.z).invert());
  const box = new Box3().setFromCenterAndSize(new Vector3(0, size.y / 2, 0), new Vector3().copy(size));
  return local.intersectBox(box, new Vector3())?.distanceTo(local.origin) ?? Infinity;
}

function depthOfDisc(ray: Ray, centre: Point3, radius: number): number {
  const level = ray.intersectPlane(new Plane(MAT.normal, -centre.y), new Vector3());
  return level && distance(level, centre) <= radius ? level.distanceTo(ray.origin) : Infinity;
}

/** How far along a ray a miniature, its base or the base of its flight stand is met. */
export function depthOf(ray: Ray, battle: Battle, unit: Unit): number {
  const body = bodyOf(battle, unit);
  return Math.min(
    ...silhouetteOf(body).map((box) => depthOfBox(ray, box)),
    depthOfDisc(ray, body.pose, body.radius),
    depthOfDisc(ray, dropped(battle, body.pose), body.radius),
  );
}

function unitsUnder(ray: Ray): Pick<Pointed, 'unit' | 'onGhost'> {
  const battle = shownBattle();
  const { eyeView, selected } = useFocus.getState();
  const [first] = fielded(battle)
    .filter(({ id }) => !eyeView || id !== selected)
    .map((unit) => ({ id: unit.id, depth: depthOf(ray, battle, unit) }))
    .filter(({ depth }) => depth < Infinity)
    .toSorted((a, b) => a.depth - b.depth);
  const { ghost } = useAdvice.getState();
  const owner = findUnit(battle, ghost?.unit);
  const ghostDepth = ghost && owner && !eyeView ? depthOf(ray, battle, posed(owner, ghost.pose)) : Infinity;
  const onGhost = ghostDepth < (first?.depth ?? Infinity);
  return { unit: onGhost ? null : (first?.id ?? null), onGhost };
}

/** The spot of mat, hill or roof that a pointer straight above would meet. */
export const spotAt = ({ x, z }: Point): Point3 => ({ x, y: snap(dropped(shownBattle(), { x, y: FAR, z }).y), z });

export function rayThrough(camera: Camera, surface: HTMLElement, { clientX, clientY }: MouseEvent): Ray {
  const { left, top, width, height } = surface.getBoundingClientRect();
  raycaster.setFromCamera(new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2), camera);
  return raycaster.ray.clone();
}

export function pick(camera: Camera, surface: HTMLElement, event: MouseEvent): Pointed {
  const ray = rayThrough(camera, surface, event);
  const { field } = shownBattle().terms;
  const table = { from: { x: 0, z: 0 }, to: { x: field.width, z: field.depth } };
  const kept = (point: Vector3): Point3 => {
    const { x, z } = nearestIn(table, point);
    return { x: snap(x), y: snap(point.y), z: snap(z) };
  };

  const onMat = ray.intersectPlane(MAT, new Vector3()) ?? ray.at(FAR, new Vector3()).setY(0);
  return { spot: kept(terrainHit(shownBattle(), ray) ?? onMat), onMat: kept(onMat), ...unitsUnder(ray) };
}

export const track = ({ spot }: Pointed): void => focus({ pointer: spot });
