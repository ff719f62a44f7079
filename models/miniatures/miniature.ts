import type { BufferGeometry } from 'three';
import type { Miniature } from '#shared/formats/miniature';
import { BASE_RADIUS, BASE_THICKNESS, castBase, type Basing, type Size } from './base';
import { cast } from './cast';
import { kitFor, type Condition } from './kits';
import { paletteOf } from './paint';
import { Sculpt } from './sculpt';
import { shadingBrush } from './shading';
import { castWreck } from './wreck';

// Figures, bases and wrecks are measured in inches from the middle of the base's underside, and face +z. Each is one
// non-indexed geometry of position, normal, color and glow, so any of them can be merged and drawn with one material.

export type { Basing, Size } from './base';
export type { Condition } from './kits';
export { miniatureLift, miniatureMaterial } from './material';

const sculptFor = ({ family }: Miniature) => new Sculpt(family === 'rounded' ? 'rounded' : 'angular');

function stretched(geometry: BufferGeometry, from: Size, to: Size): BufferGeometry {
  const wide = to.radius / from.radius;
  return geometry.scale(wide, to.height / from.height, wide);
}

function painted(design: Miniature, sculpt: (on: Sculpt) => void): BufferGeometry {
  const model = sculptFor(design);
  sculpt(model);
  return cast(model.pieces, shadingBrush(model.pieces, paletteOf(design.paint)));
}

/** A painted figure, without its base or turret. */
export function buildMiniature(design: Miniature, size: Size, condition: Condition): BufferGeometry {
  const kit = kitFor(design, size);
  return stretched(
    painted(design, (on) => kit.figure(on, condition)),
    kit.size,
    size,
  );
}

/** It turns about the middle of the base. */
export function buildTurret(design: Miniature, size: Size): BufferGeometry | null {
  const kit = kitFor(design, size);
  return kit.turret ? stretched(painted(design, kit.turret), kit.size, size) : null;
}

/** The height of the top of its base. */
export function floorOf(design: Miniature, size: Size): number {
  const kit = kitFor(design, size);
  return (kit.floor * size.height) / kit.size.height;
}

export function buildBase(design: Miniature, size: Size, basing: Basing): BufferGeometry {
  const afloat = design.family === 'vehicle' && design.chassis === 'boat';
  return stretched(
    castBase(afloat ? { ...basing, ground: 'water' } : basing),
    { radius: BASE_RADIUS, height: BASE_THICKNESS },
    { radius: size.radius, height: floorOf(design, size) },
  );
}

/** Null for what leaves nothing behind. */
export function buildWreck(design: Miniature, size: Size): BufferGeometry | null {
  const kit = kitFor(design, size);
  if (!kit.remains) return null;
  const heap = sculptFor(design);
  kit.remains(heap);
  return stretched(castWreck(heap, design.paint, kit.size), kit.size, size);
}
