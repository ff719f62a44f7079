import type { SuitDesign } from '#shared/formats/miniature';
import type { Sculpt } from '../sculpt';
import { ARM, type Limb } from '../stance';
import { bellows, hinge } from './fittings';

function plainArm({ upper, lower }: Limb): void {
  upper.hull('main', [0.16, 0.34, 0.36], [0.66, 0.4, 0.42]);
  lower.hull('main', [0.28, 0.36, 0.38], [0.7, 0.48, 0.52, -0.01], [0.92, 0.44, 0.44, -0.03]);
  lower.wedge('second', [0.72, 0.24, 0.1, -0.25], [1.04, 0.28, 0.16, -0.25], [1.22, 0.18, 0.08, -0.17]);
}

const ARMS: Record<SuitDesign['arms'], (limb: Limb) => void> = {
  plain: plainArm,
  gauntlets(limb) {
    plainArm(limb);
    limb.lower.hull('second', [0.22, 0.48, 0.5], [0.52, 0.56, 0.6]);
  },
  ribbed({ upper, lower }) {
    bellows(upper, 'second', ARM.upper, 0.27);
    lower.hull('main', [0.16, 0.52, 0.52], [0.45, 0.66, 0.66], [0.78, 0.6, 0.6], [1, 0.42, 0.42]);
  },
};

export function arm(limb: Limb, design: SuitDesign): void {
  hinge(limb.upper, 0.19, 0.42);
  ARMS[design.arms](limb);
}

export function fist(forearm: Sculpt): void {
  forearm.plate('frame', [-0.13, 0.28, 0.3], [0.08, 0.32, 0.34], [0.26, 0.22, 0.22]);
  forearm.at(0.16, 0.03, 0).box('main', 0.06, 0.22, 0.26);
  forearm.at(-0.08, 0, 0.18).pitch(20).box('frame', 0.11, 0.22, 0.1);
}
