import type { ColliderHandle, ColliderSet, VectorOps } from '@dimforge/rapier3d-compat';
import { present } from '../engine/present';
import type { Point3 } from './measure';
import { SHAPES, type Solid } from './solid';

type RawVector = ReturnType<typeof VectorOps.intoRaw>;

/**
 * Rapier holds one unit-sized collider for each shape, and a ray is carried into the frame of the solid it is cast at.
 * So there is no world per map to build, step, share or free, and a unit may be tried at any pose.
 */
interface Caster {
  colliders: ColliderSet['raw'];
  handles: Record<string, ColliderHandle>;
  /** One ray, kept in Rapier's memory. Its `Collider` class makes and frees one for each cast, at twice the cost. */
  origin: RawVector;
  direction: RawVector;
}

let caster: Caster | undefined;
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  const { ColliderDesc, init, VectorOps, World } = await import('@dimforge/rapier3d-compat');
  await init();
  const world = new World(VectorOps.zeros());
  const handles: Caster['handles'] = {};
  for (const [shape, { corners }] of Object.entries(SHAPES)) {
    const description =
      shape === 'box'
        ? ColliderDesc.cuboid(0.5, 0.5, 0.5).setTranslation(0, 0.5, 0)
        : ColliderDesc.convexHull(new Float32Array(corners.flatMap(({ x, y, z }) => [x, y, z])));
    handles[shape] = world.createCollider(present(description, `a hull for ${shape}`)).handle;
  }
  const vector = () => VectorOps.intoRaw(VectorOps.zeros());
  caster = { colliders: world.colliders.raw, handles, origin: vector(), direction: vector() };
}

/** Await this once, before any rule is run. */
export const loadRays = (): Promise<void> => (loading ??= load());

function carryInto({ size, sin, cos }: Solid, from: Point3, to: Point3, side: 1 | -1, vector: RawVector): void {
  const x = to.x - from.x;
  const z = to.z - from.z;
  vector.x = ((x * cos - z * sin) / size.x) * side;
  vector.y = (to.y - from.y) / size.y;
  vector.z = (x * sin + z * cos) / size.z;
}

/**
 * Every shape is the same left and right, but Rapier may judge a grazing ray differently on each side.
 * So rays are all cast on the right, and a mirrored table gets the very same answers.
 */
function aimed(target: Solid, from: Point3, to: Point3): Caster {
  const ready = present(caster, 'Rapier: await loadRays() first');
  const { at, sin, cos } = target;
  const side = ((from.x + to.x) / 2 - at.x) * cos < ((from.z + to.z) / 2 - at.z) * sin ? -1 : 1;
  carryInto(target, at, from, side, ready.origin);
  carryInto(target, from, to, side, ready.direction);
  return ready;
}

const handleOf = ({ shape }: Solid) => present(caster?.handles[shape], 'a collider');

export function stopsRay(target: Solid, from: Point3, to: Point3): boolean {
  const { colliders, origin, direction } = aimed(target, from, to);
  return colliders.coIntersectsRay(handleOf(target), origin, direction, 1);
}

/** The height of a solid's upper surface over a spot, or 0 if it is not there. */
export function heightOver(target: Solid, x: number, z: number): number {
  const above = target.at.y + target.size.y * 2;
  const { colliders, origin, direction } = aimed(target, { x, y: above, z }, { x, y: 0, z });
  const share = colliders.coCastRay(handleOf(target), origin, direction, 1, true);
  return share < 0 ? 0 : above * (1 - share);
}
