import { MathUtils } from 'three';
import type { WeaponLook } from '#shared/formats/weapon';
import type { Ring } from '../loft';
import { thruster } from '../parts/fittings';
import type { Sculpt, Triple } from '../sculpt';
import { fit, isModelled } from '../weapons/mounts';

/** An aircraft or spacecraft, and the places on its left side that take weapons, in the order that they fill. */
export interface Airframe {
  sculpt(on: Sculpt): void;
  pylons: Triple[];
}

interface Planform {
  span: number;
  /** The chord at each end. */
  root: number;
  tip: number;
  /** How far the middle of the tip lies behind that of the root. */
  sweep: number;
  /** In degrees. At 90 it is a fin. */
  rise?: number;
  thickness?: number;
}

/** Runs along +x from the middle of its root, with a flap, a stripe and a painted tip. */
export function wing(on: Sculpt, { span, root, tip, sweep, rise = 0, thickness = 0.16 }: Planform): void {
  const spar = on.lean(90 - rise);
  const rib = (out: number, proud = 0): Ring => [
    out * span,
    thickness * (1 - out / 2) + proud,
    MathUtils.lerp(root, tip, out) + proud,
    -sweep * out,
  ];
  const flap = (out: number): Ring => {
    const [y, thick, chord, forward = 0] = rib(out, 0.02);
    return [y, thick, chord * 0.2, forward - chord * 0.42];
  };
  spar.plate('main', rib(0), rib(0.84));
  spar.plate('trim', rib(0.86), rib(1));
  spar.wedge('marking', rib(0.7, 0.012), rib(0.76, 0.012));
  spar.wedge('second', flap(0.08), flap(0.66));
}

export function canopy(on: Sculpt, length: number): void {
  const bubble = on.scale(length).forwards;
  bubble.shell('glass', [-0.4, 0.3, 0.3], [0, 0.36, 0.38], [0.3, 0.26, 0.24], [0.52, 0, 0, -0.04]);
  bubble.shell('second', [-0.9, 0.1, 0.1], [-0.38, 0.34, 0.35]);
  bubble.shell('steel', [0.02, 0.37, 0.39], [0.07, 0.36, 0.37]);
}

/** A jet in its pod, from the intake at the origin back to the nozzle. */
export function engine(on: Sculpt, length: number, radius: number): void {
  const pod = on.forwards;
  pod.turned('second', 10, [-length, radius * 0.8], [-length * 0.7, radius], [-0.12, radius]);
  pod.turned('trim', 10, [-0.12, radius * 1.04], [0, radius * 0.92]);
  pod.rod('recess', 0, 0.01, radius * 0.74, 10);
  pod.turned('steel', 6, [0, radius * 0.3], [radius * 0.6, 0]);
  thruster(on.at(0, 0, radius * 0.5 - length).pitch(-90), radius * 0.85);
}

/** A fan in a level duct. */
export function rotor(on: Sculpt, radius: number): void {
  const duct = on.scale(radius);
  duct.turned('trim', 16, [-0.22, 0.94], [0, 1.04], [0.22, 1], [0.22, 0.86], [0, 0.84]);
  duct.rod('recess', 0, 0.02, 0.85, 16);
  duct.turned('main', 8, [0, 0.22], [0.24, 0.2], [0.36, 0]);
  for (const angle of [20, 80, 140]) duct.at(0, 0.12, 0).yaw(angle).box('steel', 1.66, 0.04, 0.17);
}

/** Each weapon hangs on both sides. Those beyond the last pylon are carried out of sight. */
export function stores(on: Sculpt, pylons: Triple[], looks: WeaponLook[]): void {
  const shown = looks.filter(isModelled);
  pylons.forEach((pylon, index) => {
    const look = shown[index];
    if (!look) return;
    for (const side of on.pair) {
      const station = side.at(...pylon);
      station.at(0, 0.1, -0.05).box('frame', 0.06, 0.2, 0.36);
      fit(station.forwards.scale(0.6), look);
    }
  });
}

export function undercarriage(on: Sculpt): void {
  for (const leg of [on.at(0, 0, 1), ...on.pair.map((side) => side.at(0.5, 0, -0.6))]) {
    leg.rod('steel', 0.24, 0.5, 0.035, 5);
    leg.at(0, 0.25, 0).lean(90).rod('recess', -0.06, 0.06, 0.11);
  }
}
