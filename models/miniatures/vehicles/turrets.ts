import type { DesignOf } from '#shared/formats/miniature';
import { lens, spike } from '../parts/fittings';
import type { Sculpt } from '../sculpt';
import { barrel } from '../weapons/guns';

function hatch(on: Sculpt): void {
  on.turned('second', 10, [0, 0.17], [0.08, 0.16], [0.12, 0.1]);
  on.at(0, 0.05, 0.15).box('glass', 0.14, 0.05, 0.05);
}

const aerial = (on: Sculpt) => on.pitch(-10).turned('steel', 4, [0, 0.022], [0.42, 0.008]);

const TURRETS: Record<DesignOf<'vehicle'>['turret'], (on: Sculpt) => void> = {
  twin(on) {
    on.plate('main', [0.06, 1, 1.15], [0.2, 1.18, 1.4, -0.05], [0.44, 0.88, 1, -0.14]);
    on.at(0, 0.27, -0.78).box('drab', 0.8, 0.2, 0.2);
    hatch(on.at(0.2, 0.47, -0.2));
    on.at(-0.22, 0.48, -0.1).box('marking', 0.1, 0.012, 0.6);
    aerial(on.at(-0.36, 0.35, -0.55));
    for (const side of on.pair) {
      const gun = side.at(0.2, 0.28, 0).pitch(-4).forwards;
      gun.plate('second', [0.4, 0.28, 0.26], [0.78, 0.2, 0.18]);
      barrel(gun, 0.78, 1.72, 0.055);
      gun.rod('trim', 1.1, 1.24, 0.075);
    }
  },
  raised(on) {
    on.turned('second', 10, [0, 0.4], [0.25, 0.28]);
    const cab = on.at(0, 0.36, 0).forwards;
    cab.shell('main', [-0.8, 0.4, 0.25], [-0.3, 0.95, 0.44], [0.3, 0.85, 0.42], [0.7, 0.3, 0.24]);
    cab.shell('glass', [-0.2, 0.2, 0.1, 0.18], [0.1, 0.42, 0.26, 0.16], [0.48, 0, 0, 0.14]);
    barrel(cab, 0.6, 1.8, 0.07);
    for (const side of on.pair) {
      const stub = side.at(0.35, 0.34, -0.2).lean(84);
      stub.plate('second', [0, 0.1, 0.6], [0.48, 0.05, 0.3, -0.14]);
      stub.wedge('trim', [0.5, 0.06, 0.32, -0.15], [0.6, 0.05, 0.24, -0.18]);
    }
  },
  autocannon(on) {
    on.plate('main', [0.06, 0.9, 1], [0.2, 1, 1.1], [0.45, 0.7, 0.72, -0.08]);
    hatch(on.at(-0.1, 0.48, -0.12));
    const gun = on.at(0, 0.27, 0).pitch(-8).forwards;
    gun.plate('second', [0.35, 0.3, 0.24], [0.68, 0.2, 0.16]);
    barrel(gun, 0.68, 1.35, 0.045);
    on.at(0.5, 0.34, 0).box('second', 0.2, 0.24, 0.5);
    lens(on.at(0.5, 0.34, 0.27).pitch(90), 0.06);
    on.at(-0.47, 0.25, -0.05).lean(25).box('trim', 0.04, 0.16, 0.4);
    aerial(on.at(0.25, 0.35, -0.42));
  },
  missiles(on) {
    on.plate('second', [0.04, 0.5, 0.7], [0.36, 0.3, 0.4]);
    for (const side of on.pair) {
      const rack = side.at(0.35, 0.33, 0).pitch(-16).forwards;
      rack.plate('main', [-0.62, 0.5, 0.38], [0.55, 0.5, 0.38]);
      rack.at(0, 0.3, 0).box('trim', 0.52, 0.1, 0.4);
      rack.at(0, 0.58, 0).box('recess', 0.42, 0.03, 0.31);
      for (const x of [-0.11, 0.11]) for (const z of [-0.08, 0.08]) spike(rack.at(x, 0.59, z), 'warhead', 0.2, 0.075);
    }
  },
  dish(on) {
    on.plate('main', [0.04, 0.95, 1.05], [0.26, 0.8, 0.85]);
    const dish = on.at(0.12, 0.4, -0.15).pitch(52);
    dish.turned('marking', 14, [-0.14, 0.06], [0, 0.28], [0.1, 0.4], [-0.03, 0]);
    dish.turned('trim', 5, [-0.03, 0.03], [0.3, 0.02], [0.36, 0.05]);
    const gun = on.at(-0.3, 0.38, 0.2).forwards;
    gun.plate('gunmetal', [-0.15, 0.16, 0.2], [0.2, 0.16, 0.18]);
    barrel(gun, 0.2, 0.75, 0.04);
    aerial(on.at(-0.35, 0.25, -0.35));
  },
};

/** The origin is the middle of the turret ring. */
export function turret(on: Sculpt, design: DesignOf<'vehicle'>): void {
  on.rod('frame', -0.03, 0.08, 0.44, 12);
  TURRETS[design.turret](on);
}
