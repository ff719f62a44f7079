import type { Collider, Ray } from '@dimforge/rapier3d-compat';
import { present } from '../engine/present';
import type { Point3 } from './measure';
import { SHAPES, type Shape, type Solid } from './solid';

/**
 * Rapier holds one unit-sized collider for each shape, and a ray is carried into the frame of the solid it is cast at.
 * So there is no world per map to build, step, share or free, and a unit may be tried at any pose.
 */
let rapier: { colliders: Map<string, Collider>; ray: Ray } | undefined;
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  const { ColliderDesc, init, Ray, World } = await import('@dimforge/rapier3d-compat');
  await init();
  const world = new World({ x: 0, y: 0, z: 0 });
  const colliders = new Map<string, Collider>();
  for (const [shape, { corners }] of Object.entries(SHAPES)) {
    const description =
      shape === 'box'
        ? ColliderDesc.cuboid(0.5, 0.5, 0.5).setTranslation(0, 0.5, 0)
        : ColliderDesc.convexHull(new Float32Array(corners.flatMap(({ x, y, z }) => [x, y, z])));
    colliders.set(shape, world.createCollider(present(description, `a hull for ${shape}`)));
  }
  rapier = { colliders, ray: new Ray({ x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: 0 }) };
}

/** Await this once, before any rule is run. */
export const loadRays = (): Promise<void> => (loading ??= load());

function carryInto({ size, sin, cos }: Solid, from: Point3, to: Point3, vector: Point3): void {
  const x = to.x - from.x;
  const z = to.z - from.z;
  vector.x = (x * cos - z * sin) / size.x;
  vector.y = (to.y - from.y) / size.y;
  vector.z = (x * sin + z * cos) / size.z;
}

function aimed(target: Solid, from: Point3, to: Point3): Ray {
  const { ray } = present(rapier, 'Rapier: await loadRays() first');
  carryInto(target, target.at, from, ray.origin);
  carryInto(target, from, to, ray.dir);
  return ray;
}

const colliderOf = (shape: Shape) => present(rapier?.colliders.get(shape), 'Rapier: await loadRays() first');

export const stopsRay = (target: Solid, from: Point3, to: Point3): boolean =>
  colliderOf(target.shape).intersectsRay(aimed(target, from, to), 1);

/** The height of a solid's upper surface over a spot, or 0 if it is not there. */
export function heightOver(target: Solid, x: number, z: number): number {
  const above = target.at.y + target.size.y * 2;
  const share = colliderOf(target.shape).castRay(aimed(target, { x, y: above, z }, { x, y: 0, z }), 1, true);
  return share < 0 ? 0 : above * (1 - share);
}
