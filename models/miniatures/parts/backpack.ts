import type { Miniature } from '#shared/formats/miniature';
import type { Sculpt } from '../sculpt';
import { thruster, vent } from './fittings';

const BACKPACKS: Record<Miniature['backpack'], (on: Sculpt) => void> = {
  thrusters(on) {
    vent(on.at(0, 0.05, 0.4), 'main', 0.5, 0.34);
    for (const side of on.pair)
      side.at(0.4, 0.25, 0.2).lean(12).pitch(12).turned('main', 8, [0, 0.11], [0.42, 0.1], [0.5, 0.05]);
  },
  container(on) {
    const crate = on.at(0, 0, 0.52);
    crate.plate('drab', [-0.25, 1.3, 0.52], [0.62, 1.3, 0.52]);
    for (const side of crate.pair) side.at(0.38, 0.19, 0).box('frame', 0.12, 0.98, 0.58);
    crate.at(0, 0.3, 0.26).box('marking', 0.3, 0.14, 0.03);
  },
  tanks(on) {
    for (const side of on.pair) {
      const tank = side.at(0.33, 0, 0.48).lean(-6);
      tank.turned('main', 10, [-0.42, 0.12], [-0.3, 0.26], [0.46, 0.26], [0.62, 0.16], [0.67, 0]);
      tank.rod('trim', 0.16, 0.3, 0.28, 10);
    }
  },
  wings(on) {
    vent(on.at(0, 0.05, 0.4), 'trim', 0.4, 0.34);
    for (const side of on.pair) {
      const wing = side.at(0.38, 0, 0.3).lean(32).pitch(28);
      wing.plate('main', [-0.35, 0.16, 0.3], [0.25, 0.2, 0.56], [1.1, 0.06, 0.16, 0.12]);
    }
  },
  radio(on) {
    on.at(-0.1, 0.2, 0.5).lean(90).turned('second', 10, [-0.5, 0.2], [-0.42, 0.32], [0.42, 0.32], [0.5, 0.2]);
    on.at(-0.1, 0.2, 0.5).lean(90).rod('trim', -0.08, 0.08, 0.345, 10);
    on.at(0.48, 0.3, 0.25).pitch(8).turned('steel', 5, [0, 0.07], [0.3, 0.06], [0.34, 0.025], [1.2, 0.015]);
  },
};

/** The origin is the middle of the back, and +z points away from it. */
export function backpack(on: Sculpt, design: Miniature): void {
  on.plate('frame', [-0.36, 0.8, 0.4, 0.14], [0.2, 0.96, 0.52, 0.16], [0.38, 0.84, 0.4, 0.1]);
  for (const side of on.pair) thruster(side.at(0.27, -0.32, 0.28).pitch(128).lean(10), 0.2);
  BACKPACKS[design.backpack](on);
}
