import type { BufferGeometry } from 'three';
import type { SuitDesign } from '#shared/formats/miniature';
import { cast } from './cast';
import { paletteOf } from './paint';
import { Sculpt } from './sculpt';
import { shadingBrush } from './shading';
import { suit, type Loadout } from './suit';

// Suits, bases and wrecks are measured in inches from the middle of the base's underside, and face +z. Each is one
// non-indexed geometry of position, normal, color and glow, so any of them can be merged and drawn with one material.

export { buildBase } from './base';
export { miniatureLift, miniatureMaterial } from './material';
export type { Loadout } from './suit';
export { buildWreck } from './wreck';

/** A painted suit, posed for the weapon that it holds. The base is built apart. */
export function buildMiniature(design: SuitDesign, loadout: Loadout): BufferGeometry {
  const model = new Sculpt(design.family);
  suit(model, design, loadout);
  return cast(model.pieces, shadingBrush(model.pieces, paletteOf(design.paint)));
}
