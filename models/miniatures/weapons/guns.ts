import { range } from '#shared/engine/collections';
import type { Coat } from '../paint';
import { spike } from '../parts/fittings';
import type { Sculpt } from '../sculpt';

// A gun's bore runs along +y and its top is +z. The origin is on the bore, over the trigger.

/** A tube that ends in a thicker muzzle with a dark bore. */
export function barrel(on: Sculpt, from: number, to: number, radius: number, coat: Coat = 'gunmetal'): void {
  const muzzle = to - Math.min(0.28, radius * 3);
  on.rod(coat, from, muzzle, radius);
  on.turned('steel', 8, [muzzle, radius * 1.35], [to, radius * 1.25]);
  spike(on.at(0, to, 0), 'recess', 0.015, radius * 0.9);
}

function receiver(on: Sculpt, coat: Coat, length: number): void {
  on.plate(coat, [-0.25, 0.2, 0.26], [0.1, 0.24, 0.34], [length * 0.7, 0.22, 0.3], [length, 0.17, 0.2]);
}

const stock = (on: Sculpt, coat: Coat) => on.wedge(coat, [-0.7, 0.13, 0.36, -0.06], [-0.25, 0.12, 0.16]);

function scope(on: Sculpt, length: number): void {
  on.at(0, 0.2, 0.2).box('gunmetal', 0.07, 0.2, 0.14);
  on.at(0, 0, 0.3).turned('gunmetal', 8, [0, 0.07], [length * 0.6, 0.07], [length, 0.11]);
  // Unlit glass: a second light would spoil the one eye of the rounded family.
  spike(on.at(0, length, 0.3), 'recess', 0.03, 0.085);
}

export const GUNS = {
  'machine-gun'(on) {
    receiver(on, 'gunmetal', 0.75);
    barrel(on, 0.7, 1.25, 0.06);
    on.at(0, 0.36, -0.36).pitch(12).box('steel', 0.11, 0.18, 0.55);
    on.at(0, 0.25, 0.2).box('steel', 0.05, 0.5, 0.07);
  },
  shotgun(on) {
    receiver(on, 'gunmetal', 0.5);
    stock(on, 'earth');
    for (const side of on.pair) barrel(side.at(0.075, 0, 0.04), 0.4, 1.45, 0.07);
    on.plate('earth', [0.55, 0.3, 0.2, -0.1], [1, 0.28, 0.18, -0.1]);
  },
  rifle(on) {
    receiver(on, 'gunmetal', 0.95);
    stock(on, 'gunmetal');
    barrel(on, 0.9, 1.7, 0.06);
    on.at(-0.2, 0.38, -0.04).lean(90).turned('drab', 10, [-0.12, 0.2], [-0.08, 0.27], [0.1, 0.27]);
    on.at(0, 1.3, 0.11).box('gunmetal', 0.04, 0.08, 0.16);
  },
  'long-rifle'(on) {
    receiver(on, 'gunmetal', 1.1);
    stock(on, 'drab');
    scope(on, 0.65);
    on.rod('drab', 1, 1.6, 0.11);
    barrel(on, 1.6, 2.45, 0.06);
    for (const side of on.pair) side.at(0.08, 1.55, -0.08).pitch(-40).lean(14).rod('steel', 0, 0.5, 0.025, 5);
  },
  'beam-rifle'(on) {
    receiver(on, 'gunmetal', 0.7);
    stock(on, 'gunmetal');
    scope(on, 0.4);
    for (const rail of [-0.11, 0.11]) on.plate('steel', [0.6, 0.2, 0.12, rail], [1.65, 0.13, 0.06, rail * 0.9]);
    on.rod('beam', 0.7, 1.55, 0.05, 6);
  },
  'beam-pistol'(on) {
    receiver(on, 'gunmetal', 0.45);
    on.turned('steel', 8, [0.4, 0.09], [0.62, 0.1], [0.8, 0.16]);
    spike(on.at(0, 0.8, 0), 'beam', 0.03, 0.11);
    on.at(0, 0.1, 0.04).box('beam', 0.26, 0.24, 0.05);
  },
  gatling(on) {
    on.turned('gunmetal', 10, [-0.45, 0.16], [-0.3, 0.26], [0.55, 0.26], [0.68, 0.2]);
    for (const index of range(6))
      on.yaw(index * 60)
        .at(0.135, 0, 0)
        .rod('steel', 0.6, 1.95, 0.05, 5);
    for (const along of [1.15, 1.72]) on.rod('gunmetal', along, along + 0.1, 0.22, 10);
    on.at(0, 0.42, -0.42).lean(90).rod('drab', -0.2, 0.2, 0.27, 10);
  },
  bazooka(on) {
    on.turned('gunmetal', 10, [-1.75, 0.26], [-1.45, 0.17]);
    on.rod('drab', -1.45, 0.2, 0.2, 10);
    barrel(on, 0.2, 1.5, 0.165, 'drab');
    on.rod('marking', 0.85, 0.95, 0.175);
    on.at(0, -1.1, 0.24).plate('gunmetal', [-0.22, 0.22, 0.24], [0.22, 0.22, 0.24]);
    scope(on.at(0, 0.1, 0).yaw(50), 0.35);
  },
  cannon(on) {
    on.plate('gunmetal', [-0.5, 0.32, 0.36], [-0.3, 0.4, 0.46], [0.4, 0.38, 0.42], [0.58, 0.3, 0.32]);
    on.rod('second', 0.55, 1.05, 0.17);
    barrel(on, 1, 2.05, 0.115);
    on.at(0, 0, 0.22).rod('steel', 0.2, 0.98, 0.05, 6);
  },
  grenade(on) {
    on.rod('gunmetal', -0.5, 0.7, 0.055, 6);
    on.turned('drab', 10, [0.55, 0.06], [0.85, 0.23], [1.05, 0.23], [1.28, 0.1], [1.34, 0]);
    on.rod('warhead', 0.9, 1, 0.24, 10);
    on.at(0, 0.2, 0.12).box('steel', 0.04, 0.05, 0.2);
  },
  bomb(on) {
    on.turned('drab', 8, [-0.45, 0.05], [-0.1, 0.19], [0.35, 0.19], [0.55, 0.1], [0.6, 0]);
    on.rod('warhead', 0.24, 0.34, 0.2);
    for (const angle of [45, 135]) on.yaw(angle).wedge('steel', [-0.55, 0.44, 0.03], [-0.25, 0.26, 0.03]);
  },
  'rocket-pod'(on) {
    const pod = on.at(0, 0, 0.1);
    pod.plate('second', [-0.35, 0.54, 0.42], [0.5, 0.62, 0.48]);
    pod.at(0, 0.52, 0).box('recess', 0.52, 0.05, 0.38);
    pod.at(0, 0.25, 0).box('marking', 0.3, 0.08, 0.5);
    for (const x of [-0.17, 0, 0.17]) for (const z of [-0.1, 0.1]) spike(pod.at(x, 0.54, z), 'warhead', 0.2, 0.085);
  },
} satisfies Record<string, (on: Sculpt) => void>;
