import { Color, Euler, Matrix4, Vector3, type BufferGeometry } from 'three';
import { range } from '#shared/engine/collections';
import type { Miniature, SuitDesign } from '#shared/formats/miniature';
import { BASE_RADIUS, type Size } from './base';
import { cast } from './cast';
import { transform } from './loft';
import { grain, paletteOf } from './paint';
import { arm, fist } from './parts/arms';
import { head } from './parts/head';
import { foot, leg } from './parts/legs';
import { shoulder } from './parts/shoulders';
import { chest, hips } from './parts/torso';
import type { Sculpt } from './sculpt';
import { boundsOf, shadingBrush } from './shading';
import { ARM, LEFT, LEG, RIGHT, type Bones, type Limb } from './stance';

/** In shares of the base's radius. */
const TALLEST = 0.5;
const SOOT = new Color('#242124');

/** A limb that lies with its far end at the origin, bent sideways at the joint. */
const sprawled = (tip: Sculpt, { lower }: Bones, bend: number): Limb => ({
  lower: tip,
  upper: tip.at(0, lower, 0).lean(bend),
});

/** A suit's own parts, fallen in a heap that fits its base. */
export function fallenSuit(on: Sculpt, design: SuitDesign): void {
  const onItsBack = (x: number, y: number, z: number, heading: number) => on.at(x, y, z).yaw(heading).pitch(-90);

  chest(onItsBack(-0.05, 0.42, -0.55, 14).yaw(10).scale(1, 1, 0.8).at(0, -3.7, 0), design);
  hips(onItsBack(0.15, 0.3, 0.35, -8).scale(0.9, 1, 0.65).at(0, -2.75, 0), design);
  head(on.at(-0.95, 0.48, 1.1).yaw(-25).pitch(-38).lean(24), design);
  shoulder(on.at(0.95, 0.38, -1).yaw(30).scale(1, 0.85, 1), design, LEFT);
  shoulder(on.at(-1.05, 0.3, -0.85).yaw(160).scale(1, 0.85, 1), design, RIGHT);

  leg(sprawled(onItsBack(0.35, 0.36, 1.55, -48).scale(0.9, 0.9, 0.8), LEG, -62), design);
  foot(on.at(-0.25, 0.36, 1.5).yaw(-60).lean(70).scale(0.85));
  const tornArm = sprawled(onItsBack(-1.7, 0.3, 0.55, -10), ARM, 40);
  arm(tornArm, design);
  fist(tornArm.lower);
}

/** Sculpts a machine, tears its sides from its middle and buckles every plate. */
export function crashed(on: Sculpt, sculpt: (on: Sculpt) => void): void {
  sculpt(on);
  for (const piece of on.pieces) {
    const { x, z } = boundsOf(piece).getCenter(new Vector3());
    const side = Math.abs(x) > 0.45 ? Math.sign(x) : 0;
    const nose = side === 0 && z > 0.7 ? 1 : 0;
    const turn = new Euler(0.14 - side * 0.2, 0.3 + side * 0.45 - nose * 0.5, 0.3 - Math.abs(side) * 0.3 - side * 0.2);
    transform(
      piece.faces,
      new Matrix4().makeRotationFromEuler(turn).setPosition(side * 0.2, 0, nose * 0.3 - side * 0.2),
    );
    for (const { point } of piece.faces.flatMap(({ corners }) => corners)) {
      point.y += Math.sin(point.x * 5 + 1) * Math.sin(point.z * 4) * 0.09;
    }
  }
}

function debris(on: Sculpt): void {
  on.turned('recess', 11, [0, 1.75], [0.19, 1.45], [0.3, 0]);
  for (const index of range(18)) {
    const spot = on.yaw(index * 137.5).at(0, 0.22, 0.9 + grain(index) * 0.9);
    const shard = spot.yaw(grain(index, 1) * 360).pitch(55 + grain(index, 2) * 30);
    if (index % 3 === 0) shard.box('heat', 0.12, 0.14, 0.1);
    else shard.wedge(index % 3 === 1 ? 'main' : 'frame', [-0.15, 0.34, 0.06], [0.25, 0.12, 0.05]);
  }
}

/** Strews a heap with debris, and scorches it. */
export function castWreck(heap: Sculpt, paint: Miniature['paint'], { radius, height }: Size): BufferGeometry {
  const scale = radius / BASE_RADIUS;
  const tallest = Math.min(radius * TALLEST, height * 0.7);
  debris(heap.scale(scale, Math.min(scale, tallest), scale));
  // Whatever would stick through the table, or stand high enough to look like cover, is crushed.
  const points = heap.pieces.flatMap(({ faces }) => faces).flatMap(({ corners }) => corners.map(({ point }) => point));
  const low = tallest * 0.7;
  for (const point of new Set(points)) {
    const room = tallest - low;
    point.y = point.y > low ? low + room * Math.tanh((point.y - low) / room / 2) : Math.max(0, point.y);
  }

  const palette = paletteOf(paint);
  const dead = palette.recess;
  const shaded = shadingBrush(heap.pieces, {
    ...palette,
    glow: dead,
    glass: dead,
    beam: dead,
    flame: dead,
    whiteHot: dead,
    exhaust: dead,
  });
  return cast(heap.pieces, (piece) => {
    const { glow, dab } = shaded(piece);
    return {
      glow,
      dab(into, corner, edge) {
        dab(into, corner, edge);
        const { x, y, z } = corner.point.clone().divideScalar(scale);
        const blotch = Math.sin(x * 3.1 + y * 2) * Math.sin(z * 2.7 + 1);
        if (glow === 0) into.lerp(SOOT, Math.min(1, 0.58 + blotch * 0.45 + grain(x, y, z) * 0.15));
      },
    };
  });
}
