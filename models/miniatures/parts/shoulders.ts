import type { SuitDesign } from '#shared/formats/miniature';
import type { Sculpt } from '../sculpt';
import { RIGHT, type Side } from '../stance';
import { spike, vent } from './fittings';

function pauldron(on: Sculpt): void {
  const cap = on.at(0.12, 0, 0).lean(on.family === 'rounded' ? 22 : -6);
  if (on.family === 'rounded') {
    cap.shell('main', [-0.2, 0.84, 0.88], [0.04, 0.88, 0.92], [0.26, 0.72, 0.76], [0.41, 0.42, 0.44], [0.46, 0, 0]);
    cap.shell('trim', [-0.27, 0.9, 0.94], [-0.16, 0.92, 0.96]);
  } else {
    cap.plate('main', [-0.2, 0.6, 0.66], [0.02, 0.74, 0.8], [0.22, 0.76, 0.8], [0.36, 0.62, 0.56]);
    cap.at(0.14, 0, 0).wedge('second', [0.02, 0.14, 0.82], [0.23, 0.14, 0.82], [0.41, 0.14, 0.54]);
  }
}

const SHOULDERS: Record<SuitDesign['shoulders'], (on: Sculpt, side: Side) => void> = {
  plain: pauldron,
  layered(on) {
    pauldron(on);
    on.at(0.42, -0.16, 0).lean(-24).hull('second', [-0.24, 0.22, 0.56], [0.22, 0.34, 0.76]);
    on.at(0.1, 0.4, 0).lean(-10).plate('trim', [0, 0.6, 0.44], [0.05, 0.52, 0.36]);
  },
  flared(on) {
    const wing = on.at(-0.2, 0.04, 0).lean(74);
    wing.hull('main', [0, 0.5, 0.66], [0.3, 0.72, 0.9], [0.68, 0.5, 0.78], [1.02, 0.12, 0.4]);
    wing.at(0.2, 0, 0).hull('trim', [0.2, 0.4, 0.74], [0.86, 0.16, 0.56]);
  },
  spiked(on) {
    pauldron(on);
    for (const sweep of [-42, 0, 42]) {
      spike(
        on
          .at(0.12, 0, 0)
          .lean(sweep ? 44 : 66)
          .pitch(sweep)
          .at(0, 0.38, 0),
        'steel',
        0.38,
        0.12,
      );
    }
  },
  horned(on) {
    pauldron(on);
    const horn = on.at(0.36, 0.16, 0).yaw(-90).pitch(-62);
    horn.shell('trim', [0, 0.36, 0.36], [0.3, 0.26, 0.26, 0.05], [0.52, 0.15, 0.17, 0.2], [0.66, 0, 0, 0.48]);
  },
  slab(on, side) {
    pauldron(on);
    if (side !== RIGHT) return;
    const slab = on.at(0.62, 0, 0).lean(-8).yaw(90);
    slab.plate('second', [-0.8, 0.56, 0.1], [-0.55, 0.84, 0.13], [0.3, 0.88, 0.14], [0.48, 0.76, 0.14, -0.2]);
    vent(slab.at(0, 0, 0.04), 'main', 0.46, 0.3);
  },
  compact(on) {
    on.at(0.08, 0, 0).hull('main', [-0.26, 0.5, 0.54], [-0.08, 0.7, 0.74], [0.14, 0.68, 0.72], [0.3, 0.42, 0.46]);
    on.lean(90).turned('trim', 10, [0.38, 0.22], [0.49, 0.19], [0.52, 0]);
  },
  petals(on) {
    const petal = on.at(-0.3, 0.22, 0).lean(104);
    petal.shell('main', [0, 0.3, 0.5], [0.3, 0.7, 1.1], [0.8, 0.62, 1.2], [1.25, 0.3, 0.7], [1.55, 0, 0]);
    petal.at(0.1, 0, 0).shell('second', [0.3, 0.5, 1.14], [0.8, 0.46, 1.28], [1.28, 0.2, 0.78], [1.5, 0, 0]);
    petal.at(-0.28, 0, 0).shell('trim', [0.4, 0, 0], [0.62, 0.18, 0.3], [1.05, 0, 0]);
  },
};

/** The origin is the joint, and +x points away from the body. */
export const shoulder = (on: Sculpt, design: SuitDesign, side: Side): void => SHOULDERS[design.shoulders](on, side);
