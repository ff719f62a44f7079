import { Vector3 } from 'three';
import { range } from '#shared/engine/collections';
import type { DesignOf } from '#shared/formats/miniature';
import { lens, thruster } from './parts/fittings';
import type { Sculpt } from './sculpt';

// Drones are sculpted at four times their size on the table, and fly along +y.

const DRONES: Record<DesignOf<'swarm'>['drone'], (on: Sculpt) => void> = {
  cone(on) {
    on.turned('main', 10, [-0.9, 0.5], [-0.6, 0.78], [0.1, 0.55], [0.7, 0.24]);
    on.turned('second', 10, [-0.62, 0.8], [-0.35, 0.72]);
    on.rod('trim', 0.7, 1.4, 0.16);
    on.turned('beam', 6, [1.4, 0.13], [1.9, 0]);
    for (const angle of [45, 135, 225, 315]) {
      on.yaw(angle).wedge('second', [-1.4, 0.3, 0.06, 1.05], [-0.6, 0.5, 0.12, 0.72]);
    }
    thruster(on.at(0, -0.7, 0).pitch(180), 0.4);
  },
  bulb(on) {
    on.turned('main', 10, [-0.9, 0.35], [-0.5, 0.75], [0.1, 0.8], [0.7, 0.5], [1, 0.22]);
    on.rod('trim', -0.25, -0.05, 0.82, 10);
    on.rod('gunmetal', 1, 1.6, 0.14);
    lens(on.at(0, 0.55, 0.62).pitch(50), 0.2);
    for (const angle of [60, 180, 300]) on.yaw(angle + 60).wedge('second', [-1.1, 0.08, 0.5, 1], [0, 0.12, 0.2, 0.75]);
    thruster(on.at(0, -0.75, 0).pitch(180), 0.38);
  },
};

const GOLDEN_ANGLE = 137.5;
const HEIGHTS = [3.9, 1.6, 3.2, 1.9, 2.6];
const WIRE_FRONT = new Vector3(1, 0, 0.3);

/** Drones on wires from one stem. Each keeps its place, so that a loss leaves a gap. */
export function swarm(on: Sculpt, { drone }: DesignOf<'swarm'>, count: number, radius: number): void {
  const stem = new Vector3(0, 0.2, 0);
  for (const index of range(count)) {
    const out = radius * (index < 5 ? 0.5 : 0.25 + (index % 3) * 0.22);
    const place = on.yaw(index * GOLDEN_ANGLE + 20).locate(0, HEIGHTS[index % HEIGHTS.length]!, out);
    on.between(stem, place, WIRE_FRONT).rod('steel', 0, stem.distanceTo(place), 0.06, 4);
    DRONES[drone](
      on
        .at(place.x, place.y, place.z)
        .yaw(place.x * -5)
        .pitch(place.y * 4 - 8)
        .forwards.scale(1.15),
    );
  }
}
