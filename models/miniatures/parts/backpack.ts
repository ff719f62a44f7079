import { range } from '#shared/engine/collections';
import type { SuitDesign } from '#shared/formats/miniature';
import type { Sculpt } from '../sculpt';
import { spike, thruster, vent } from './fittings';

const BACKPACKS: Record<SuitDesign['backpack'], (on: Sculpt) => void> = {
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
  binders(on) {
    for (const side of on.pair) {
      const binder = side.at(0.5, 0, 0.45).lean(14).pitch(-10);
      binder.hull('second', [-1.1, 0.12, 0.25], [-0.3, 0.3, 0.62], [0.6, 0.26, 0.5], [1.25, 0.08, 0.16]);
      binder.at(0, 0.35, 0).box('trim', 0.33, 0.12, 0.6);
    }
  },
  hive(on) {
    const hive = on.at(0, -0.55, 0.15).pitch(125);
    hive.shell('main', [0, 0.5, 0.4], [0.55, 1.05, 0.66], [1.1, 0.8, 0.5], [1.75, 0, 0]);
    for (const side of hive.pair) {
      for (const y of [0.5, 0.8, 1.1]) spike(side.at(0.56 - y * 0.22, y, 0).lean(55), 'second', 0.4, 0.12);
    }
  },
  halo(on) {
    const hub = on.at(0, 0.45, 0.55);
    for (const step of range(18))
      hub
        .lean(step * 20)
        .at(0, 1.05, 0)
        .box('heat', 0.38, 0.06, 0.04);
    for (const angle of [-125, -80, -35, 35, 80, 125]) {
      hub.lean(angle).wedge('main', [0, 0.1, 0.2], [0.55, 0.28, 0.1], [1.3, 0.03, 0.03]);
    }
  },
  pylons(on) {
    vent(on.at(0, 0.05, 0.4), 'second', 0.5, 0.34);
    for (const side of on.pair) {
      const pylon = side.at(0.68, 0, 0.25).lean(5);
      pylon.plate('main', [-0.4, 0.3, 0.4], [0.6, 0.38, 0.6], [1.3, 0.26, 0.3, 0.1]);
      pylon.at(0, 0.85, 0.03).box('trim', 0.37, 0.12, 0.54);
    }
  },
};

/** The origin is the middle of the back, and +z points away from it. */
export function backpack(on: Sculpt, design: SuitDesign): void {
  on.plate('frame', [-0.36, 0.8, 0.4, 0.14], [0.2, 0.96, 0.52, 0.16], [0.38, 0.84, 0.4, 0.1]);
  for (const side of on.pair) thruster(side.at(0.27, -0.32, 0.28).pitch(128).lean(10), 0.2);
  BACKPACKS[design.backpack](on);
}
