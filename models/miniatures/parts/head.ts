import type { SuitDesign } from '#shared/formats/miniature';
import type { Coat } from '../paint';
import type { Sculpt } from '../sculpt';
import { lens, spike, vent } from './fittings';

interface Head {
  /** Stretches the helmet across and from front to back. */
  spread?: readonly [width: number, depth: number];
  coat?: Coat;
  adorn(on: Sculpt): void;
}

function visoredHelmet(on: Sculpt, coat: Coat): void {
  on.plate(coat, [-0.27, 0.56, 0.42, -0.08], [-0.1, 0.64, 0.5, -0.08], [0.1, 0.62, 0.5, -0.08]);
  on.plate(coat, [0.11, 0.62, 0.66, -0.01], [0.22, 0.56, 0.58, -0.03], [0.32, 0.34, 0.38, -0.06]);
  on.wedge('recess', [-0.16, 0.46, 0.2, 0.16], [0.1, 0.56, 0.2, 0.16]);
  on.plate('glow', [-0.04, 0.42, 0.24, 0.23], [0.05, 0.52, 0.24, 0.21]);
  on.plate(coat, [-0.29, 0.16, 0.2, 0.19], [-0.12, 0.36, 0.28, 0.22]);
  on.at(0, -0.2, 0.32).pitch(18).box('recess', 0.05, 0.14, 0.04);
  on.lean(90).at(0.03, 0, -0.07).rod('frame', -0.36, 0.36, 0.12);
}

function oneEyedHelmet(on: Sculpt, coat: Coat): void {
  on.shell(coat, [-0.3, 0.6, 0.6], [-0.22, 0.78, 0.8], [-0.1, 0.72, 0.74]);
  on.shell('recess', [-0.1, 0.64, 0.66], [0.1, 0.62, 0.64]);
  on.shell(coat, [-0.12, 0.72, 0.5, -0.13], [0.1, 0.7, 0.5, -0.12]);
  on.shell(coat, [0.1, 0.71, 0.72, -0.01], [0.21, 0.63, 0.65, -0.02], [0.31, 0.43, 0.46, -0.03], [0.36, 0, 0, -0.04]);
}

function snout(on: Sculpt): void {
  if (on.family === 'rounded') vent(on.at(0, -0.21, 0.39).pitch(-12), 'second', 0.26, 0.17);
}

const aerial = (on: Sculpt, length: number) => on.wedge('steel', [0, 0.045, 0.07], [length, 0.02, 0.025]);

const HEADS: Record<SuitDesign['head'], Head> = {
  trooper: {
    adorn(on) {
      snout(on);
      on.plate('second', [0.2, 0.15, 0.6, -0.03], [0.36, 0.12, 0.4, -0.07]);
      aerial(on.at(0.36, 0, -0.1).pitch(-14), 0.55);
    },
  },
  crested: {
    adorn(on) {
      on.plate('trim', [0.13, 0.1, 0.3, 0.24], [0.3, 0.15, 0.62, 0.02], [0.42, 0.08, 0.4, -0.12]);
      for (const side of on.pair) {
        side
          .at(0.35, -0.05, 0)
          .lean(20)
          .pitch(-24)
          .wedge('marking', [0, 0.07, 0.16], [0.22, 0.07, 0.24], [0.72, 0.02, 0.03]);
      }
    },
  },
  horned: {
    adorn(on) {
      snout(on);
      on.at(0, 0.18, 0.22).wedge('trim', [0, 0.09, 0.24], [0.24, 0.07, 0.16, 0.1], [0.52, 0.01, 0.02, 0.04]);
    },
  },
  finned: {
    spread: [0.96, 1.1],
    adorn(on) {
      snout(on);
      on.plate('second', [0.12, 0.1, 0.8, -0.06], [0.36, 0.09, 0.72, -0.16], [0.52, 0.04, 0.2, -0.52]);
    },
  },
  scoped: {
    adorn(on) {
      snout(on);
      const scope = on.at(-0.33, 0.22, 0).pitch(90);
      scope.plate('second', [-0.26, 0.2, 0.2], [0.3, 0.25, 0.25]);
      if (on.family === 'angular') lens(scope.at(0, 0.35, 0), 0.07);
      else scope.rod('recess', 0.3, 0.42, 0.085);
      aerial(on.at(0.35, 0, -0.12).pitch(-8), 0.68);
    },
  },
  hooded: {
    coat: 'second',
    adorn(on) {
      on.hull(
        'main',
        [-0.36, 1.16, 0.8, -0.16],
        [0.05, 0.96, 0.68, -0.17],
        [0.3, 0.66, 0.6, -0.13],
        [0.38, 0.3, 0.4, -0.1],
      );
      on.at(0, 0.22, 0.26).pitch(-35).box('trim', 0.13, 0.3, 0.12);
    },
  },
  swept: {
    spread: [0.9, 1.1],
    adorn(on) {
      const cowl = on.at(0, 0.2, 0.3).pitch(-78);
      cowl.shell('main', [-0.2, 0, 0], [0.15, 0.5, 0.3], [0.55, 0.56, 0.42], [1.3, 0, 0]);
      cowl.shell('second', [0, 0, 0, 0.1], [0.5, 0.16, 0.3, 0.12], [1.1, 0, 0, 0.06]);
    },
  },
  crowned: {
    adorn(on) {
      on.plate('main', [0.2, 0.17, 0.6, -0.02], [0.4, 0.14, 0.44, -0.04]);
      on.at(0, 0.2, 0.33).box('second', 0.13, 0.17, 0.1);
      for (const side of on.at(0, 0.17, 0.31).pair) {
        side.lean(52).wedge('trim', [0, 0.13, 0.07], [0.3, 0.12, 0.05], [0.74, 0.02, 0.02]);
      }
    },
  },
  domed: {
    spread: [1.85, 1.5],
    adorn(on) {
      on.plate('second', [0.14, 0.3, 1.06, -0.03], [0.29, 0.26, 0.8, -0.05], [0.38, 0.18, 0.4, -0.08]);
      for (const side of on.pair) vent(side.at(0.44, 0.22, -0.08).yaw(90).pitch(-55), 'trim', 0.4, 0.24);
    },
  },
};

/** The origin is between the eyes. */
export function head(on: Sculpt, design: SuitDesign): void {
  const { spread: [width, depth] = [1, 1], coat = 'main', adorn } = HEADS[design.head];
  const helmet = on.scale(width, 1, depth);
  on.rod('frame', -0.5, -0.2, 0.18);
  if (design.family === 'angular') {
    visoredHelmet(helmet, coat);
  } else {
    oneEyedHelmet(helmet, coat);
    // Proud of the brow, so that it shows from a camera above the table.
    const eye = on.at(0, 0, 0.35 * depth + 0.03).pitch(80);
    lens(eye, 0.115);
    spike(eye.at(0, 0.03, 0), 'whiteHot', 0.04, 0.05);
  }
  adorn(on);
}
