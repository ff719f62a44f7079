import type { Sculpt } from '../sculpt';

// A blade runs along +y from the middle of the fist, and its cutting edge is towards -z.

export const BLADES = {
  lance(on) {
    on.rod('gunmetal', -1.1, 0.4, 0.06, 6);
    on.turned('second', 10, [0.3, 0.36], [0.38, 0.36], [0.62, 0.17]);
    on.turned('steel', 8, [0.6, 0.17], [2.1, 0.07]);
    on.turned('heat', 8, [2.1, 0.09], [2.65, 0]);
  },
  axe(on) {
    on.rod('gunmetal', -0.4, 1.45, 0.06, 6);
    const blade = on.at(0, 1.1, 0).pitch(-90);
    blade.plate('frame', [-0.24, 0.08, 0.1], [0, 0.2, 0.42], [0.2, 0.13, 0.4], [0.42, 0.1, 0.8]);
    blade.wedge('heat', [0.42, 0.09, 0.92], [0.58, 0.05, 0.76], [0.68, 0.01, 0.36]);
  },
  sword(on) {
    on.rod('gunmetal', -0.32, 0.25, 0.06, 6);
    on.plate('trim', [0.22, 0.16, 0.4], [0.3, 0.16, 0.56]);
    on.wedge('frame', [0.3, 0.1, 0.14, 0.06], [1.75, 0.08, 0.13, 0.08], [2, 0.02, 0.02, 0.13]);
    on.wedge('heat', [0.32, 0.05, 0.26, -0.02], [1.7, 0.05, 0.36, -0.05], [2.2, 0.01, 0.02, 0.12]);
  },
  saber(on) {
    on.turned('marking', 8, [-0.3, 0.07], [0.26, 0.075], [0.36, 0.11]);
    on.turned('beam', 8, [0.36, 0.07], [0.55, 0.105], [2.05, 0.08], [2.3, 0]);
    // A flare at the emitter, which sinks into the blade as it narrows.
    on.yaw(22.5).turned('whiteHot', 8, [0.36, 0.08], [0.5, 0.125], [1.5, 0.075]);
  },
} satisfies Record<string, (on: Sculpt) => void>;

/** Takes the place of a fist, so it points along the forearm's -y. */
export function claw(forearm: Sculpt): void {
  const palm = forearm.pitch(180);
  palm.turned('frame', 8, [-0.3, 0.2], [-0.05, 0.26], [0.04, 0.16]);
  for (const angle of [45, 135, 225, 315]) {
    palm.yaw(angle).wedge('steel', [-0.15, 0.13, 0.14, 0.19], [0.24, 0.1, 0.15, 0.29], [0.68, 0.01, 0.01, 0.13]);
  }
}
