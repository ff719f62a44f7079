import { cachedByIdentity } from '#shared/engine/collections';
import { distance, toLocal, type Point, type Point3 } from '#shared/geometry/measure';
import { bodyOfPiece } from '#shared/geometry/piece';
import { SHAPES, type Solid } from '#shared/geometry/solid';
import type { Field } from '#shared/skirmish/terms';

const FACET = (2 * Math.PI) / SHAPES.mound.sides;
/** How far out the flat top reaches, as a share of the way to the foot. */
const BROW = SHAPES.mound.rings.at(-1)?.[1] ?? 0;

const hillsOf = cachedByIdentity((field: Field) =>
  field.pieces.map(bodyOfPiece).flatMap(({ role, solids }) => (role === 'slope' ? solids : [])),
);

function heightOn({ at, size, rotation }: Solid, spot: Point): number {
  const local = toLocal(spot, at, rotation);
  const [x, z] = [(local.x * 2) / size.x, (local.z * 2) / size.z];
  const facet = Math.round(Math.atan2(x, z) / FACET) * FACET;
  const out = (x * Math.sin(facet) + z * Math.cos(facet)) / Math.cos(FACET / 2);
  return out > 1 ? 0 : at.y + size.y * Math.min(1, (1 - out) / (1 - BROW));
}

export const hillsNear = (field: Field, spot: Point, within = 0): Solid[] =>
  hillsOf(field).filter(({ at, radius }) => distance(at, spot) < radius + within);

export const heightAmong = (hills: Solid[], spot: Point): number =>
  hills.reduce((highest, hill) => Math.max(highest, heightOn(hill, spot)), 0);

/** The spot of mat or hill at a point, for drawing. The rules ask Rapier, which the page does not load. */
export const onGround = (field: Field, { x, z }: Point): Point3 => ({
  x,
  y: heightAmong(hillsNear(field, { x, z }), { x, z }),
  z,
});

/** The rules round heights, so a unit on the ground may be a little off it. */
export const isAloft = (field: Field, spot: Point3): boolean => spot.y > onGround(field, spot).y + 0.05;
