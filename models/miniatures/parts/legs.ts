import type { SuitDesign } from '#shared/formats/miniature';
import type { Sculpt } from '../sculpt';
import { LEG, type Limb } from '../stance';
import { bellows, hinge, hose, thruster, vent } from './fittings';

/** Above the sole. */
export const ANKLE_HEIGHT = 0.4;

const thigh = (on: Sculpt) => on.hull('main', [0.16, 0.44, 0.48], [0.55, 0.54, 0.6], [0.92, 0.48, 0.52]);

function shin(on: Sculpt): void {
  on.hull('main', [0.04, 0.66, 0.74], [0.34, 0.52, 0.58], [0.82, 0.68, 0.82, -0.07], [1.14, 0.52, 0.58, -0.02]);
}

function kneecap(on: Sculpt, size: number): void {
  const knee = on.at(0, LEG.lower - 0.1, 0.27).scale(size);
  knee.plate('second', [-0.34, 0.18, 0.12, 0.02], [-0.04, 0.36, 0.3, 0.06], [0.26, 0.24, 0.12, 0.08]);
}

const LEGS: Record<SuitDesign['legs'], (limb: Limb) => void> = {
  plain({ upper, lower }) {
    thigh(upper);
    shin(lower);
    kneecap(lower, 1);
    vent(lower.at(0.29, 0.72, -0.05).yaw(90).pitch(14), 'second', 0.3, 0.26);
  },
  armoured({ upper, lower }) {
    thigh(upper);
    shin(lower);
    kneecap(lower, 1.3);
    lower.plate('main', [0.04, 0.56, 0.2, 0.42], [0.24, 0.48, 0.18, 0.32]);
    const pod = lower.at(0.38, 0, -0.08);
    pod.plate('second', [0.46, 0.26, 0.46], [0.8, 0.26, 0.5], [1, 0.12, 0.32]);
    thruster(pod.at(0.02, 0.46, 0).pitch(190), 0.11);
  },
  piped({ upper, lower }) {
    thigh(upper);
    shin(lower);
    kneecap(lower, 1.1);
    hose(lower, 'trim', 0.075, [0.3, 0.8, -0.1], [0.47, 1.1, -0.16], [0.44, 1.5, -0.2], [0.2, 1.74, -0.24]);
  },
  flared({ upper, lower }) {
    thigh(upper);
    lower.hull(
      'main',
      [0.08, 1.0, 1.12, -0.04],
      [0.42, 0.86, 0.98, -0.05],
      [0.85, 0.64, 0.72, -0.03],
      [1.16, 0.54, 0.58],
    );
    lower.hull('second', [-0.04, 1.04, 1.18, -0.04], [0.12, 1.03, 1.15, -0.04]);
    kneecap(lower, 1.2);
    vent(lower.at(0, 0.42, 0.44).pitch(-17), 'trim', 0.3, 0.26);
  },
  ribbed({ upper, lower }) {
    bellows(upper, 'second', LEG.upper, 0.35);
    lower.hull('main', [0, 0.72, 0.8], [0.4, 0.82, 0.9], [0.9, 0.76, 0.84], [1.22, 0.54, 0.6]);
    vent(lower.at(0, 0.62, 0.43), 'trim', 0.32, 0.36);
  },
};

export function leg(limb: Limb, design: SuitDesign): void {
  hinge(limb.upper, 0.24, 0.52);
  LEGS[design.legs](limb);
}

/** The origin is on the sole, under the ankle. */
export function foot(on: Sculpt): void {
  on.hull('frame', [0.03, 0.62, 1.2, 0.16], [0.07, 0.62, 1.2, 0.16]);
  on.hull('second', [0.11, 0.6, 1.16, 0.16], [0.2, 0.56, 1.06, 0.13], [0.38, 0.42, 0.56, -0.02]);
  on.at(0, 0.3, 0.4).pitch(24).box('main', 0.32, 0.08, 0.34);
}
