import type { DesignOf } from '#shared/formats/miniature';
import { spike, thruster, vent } from '../parts/fittings';
import type { Sculpt } from '../sculpt';
import { canopy, engine, rotor, wing, type Airframe } from './fittings';

const nose = (body: Sculpt, from: number, radius: number) =>
  body.turned('second', 8, [from, radius], [from + radius * 1.8, radius * 0.6], [from + radius * 3.6, 0]);

function delta(on: Sculpt): void {
  const body = on.at(0, 0.56, 0).forwards;
  body.plate('main', [-1.55, 0.66, 0.42], [-0.9, 0.8, 0.58], [0.3, 0.62, 0.62], [1.15, 0.42, 0.44], [1.5, 0.3, 0.3]);
  nose(body, 1.5, 0.17);
  body.plate('main', [-1.4, 0.3, 0.2, 0.2], [-0.5, 0.56, 0.42, 0.33], [0.4, 0.4, 0.34, 0.28]);
  canopy(on.at(0, 0.86, 0.8), 1.15);
  wing(on.at(0, 0.75, -1), { span: 0.58, root: 1.1, tip: 0.35, sweep: 0.5, rise: 90, thickness: 0.12 });
  for (const side of on.pair) {
    wing(side.at(0.3, 0.52, -0.5), { span: 1.5, root: 2.1, tip: 0.35, sweep: 0.8 });
    wing(side.at(0.2, 0.62, 1), { span: 0.55, root: 0.5, tip: 0.16, sweep: 0.25, thickness: 0.08 });
    engine(side.at(0.4, 0.48, 0.45), 1.95, 0.25);
  }
}

function gull(on: Sculpt): void {
  const body = on.at(0, 0.52, 0).forwards;
  body.shell('main', [-1.3, 0.4, 0.3], [-0.6, 0.95, 0.62], [0.4, 0.9, 0.66], [1, 0.5, 0.4], [1.25, 0, 0]);
  const gondola = on.at(0, 0.9, 0).forwards;
  gondola.shell('main', [-0.5, 0.2, 0.2, -0.12], [0.5, 0.5, 0.5], [1.2, 0.6, 0.5], [1.75, 0, 0, -0.1]);
  canopy(on.at(0, 1, 1.15), 1.25);
  for (const side of on.pair) {
    side.at(0.3, 0.5, -0.1).lean(72).plate('main', [0, 0.24, 1.4], [0.7, 0.18, 1.15]);
    wing(side.at(0.95, 0.72, -0.1), { span: 0.9, root: 1.1, tip: 0.45, sweep: 0.45, rise: -24 });
    engine(side.at(0.92, 0.66, 0.65), 1.6, 0.24);
    wing(side.at(0.2, 0.62, -1), { span: 0.8, root: 0.7, tip: 0.25, sweep: 0.55, rise: 48, thickness: 0.1 });
  }
}

function twinTail(on: Sculpt): void {
  const body = on.at(0, 0.56, 0).forwards;
  body.plate('main', [-1.4, 1.3, 0.26], [-0.5, 1.5, 0.52], [0.5, 1.1, 0.56], [1.3, 0.5, 0.42], [1.55, 0.34, 0.28]);
  nose(body, 1.52, 0.16);
  canopy(on.at(0, 0.87, 0.8).pitch(6), 1.35);
  vent(on.at(0, 0.78, -0.65).pitch(-98), 'second', 0.4, 0.5);
  for (const side of on.pair) {
    wing(side.at(0.6, 0.54, -0.15), { span: 1.45, root: 1.6, tip: 0.6, sweep: 0.5 });
    engine(side.at(0.5, 0.72, 0.3), 1.75, 0.23);
    wing(side.at(0.72, 0.6, -1.15), { span: 0.68, root: 0.9, tip: 0.4, sweep: 0.42, rise: 72, thickness: 0.11 });
  }
}

function flyingWing(on: Sculpt): void {
  const body = on.at(0, 0.6, 0).forwards;
  body.shell('main', [-1.7, 0.3, 0.2], [-0.8, 1.1, 0.72], [0.6, 1.15, 0.8], [1.4, 0.7, 0.5], [1.85, 0, 0, -0.06]);
  canopy(on.at(0, 0.9, 0.95), 1.2);
  wing(on.at(0, 0.75, -1.15), { span: 0.55, root: 1, tip: 0.45, sweep: 0.4, rise: 90, thickness: 0.12 });
  for (const side of on.pair) {
    wing(side.at(0.35, 0.56, 0.2), { span: 1.8, root: 2.3, tip: 0.6, sweep: 1.05, thickness: 0.3 });
    wing(side.at(2.14, 0.54, -0.88), { span: 0.4, root: 0.6, tip: 0.3, sweep: 0.22, rise: 75, thickness: 0.08 });
    engine(side.at(0.72, 0.76, 0.1), 1.15, 0.18);
    engine(side.at(1.14, 0.72, -0.15), 0.95, 0.17);
  }
}

function sled(on: Sculpt): void {
  const body = on.at(0, 0.58, 0).forwards;
  body.plate('main', [-1.4, 1.9, 0.4], [-0.9, 2.1, 0.56], [0.8, 2, 0.56], [1.35, 1.6, 0.3]);
  on.at(0, 0.87, -0.35).plate('second', [0, 1.3, 1.2], [0.02, 1.26, 1.16]);
  body.plate('main', [0.4, 0.7, 0.5, 0.2], [1.3, 0.6, 0.5, 0.1], [1.85, 0.3, 0.2]);
  canopy(on.at(0, 0.95, 1.1).pitch(10), 1.1);
  for (const side of on.pair) {
    for (const z of [-0.7, -0.35, 0]) side.at(0.22, 0.925, z).yaw(35).box('trim', 0.5, 0.012, 0.1);
    for (const x of [0.45, 0.68]) spike(side.at(x, 0.58, 1.37).forwards, 'warhead', 0.22, 0.1);
    for (const x of [0.25, 0.68]) thruster(side.at(x, 0.58, -1.35).pitch(-90), 0.2);
    wing(side.at(1, 0.56, -0.4), { span: 0.9, root: 1.5, tip: 0.7, sweep: 0.35, rise: -6 });
    wing(side.at(0.88, 0.75, -1), { span: 0.55, root: 0.9, tip: 0.4, sweep: 0.35, rise: 80, thickness: 0.12 });
  }
}

function lifter(on: Sculpt): void {
  const hold = on.at(0, 0.5, 0).forwards;
  hold.plate('second', [-1.15, 1, 0.5], [-0.95, 1.3, 0.66], [0.75, 1.3, 0.66], [0.95, 1, 0.5]);
  for (const z of [-0.7, -0.1, 0.5]) hold.plate('marking', [z - 0.04, 1.34, 0.7], [z + 0.04, 1.34, 0.7]);
  const spine = on.at(0, 0.92, 0).forwards;
  spine.plate(
    'main',
    [-1.4, 0.4, 0.2],
    [-0.6, 0.7, 0.36],
    [1.1, 0.7, 0.42],
    [1.6, 0.6, 0.5, -0.14],
    [2, 0.3, 0.2, -0.26],
  );
  canopy(on.at(0, 0.98, 1.5).pitch(16), 0.95);
  rotor(on.at(0, 0.92, -1.65), 0.55);
  for (const side of on.pair) {
    side.at(0.3, 0.92, 0.35).lean(108).plate('main', [0, 0.22, 0.9], [0.6, 0.16, 0.5]);
    rotor(side.at(1.4, 0.7, 0.35), 0.64);
    wing(side.at(0.6, 0.6, -0.85), { span: 0.85, root: 0.6, tip: 0.35, sweep: 0.4, rise: 20, thickness: 0.12 });
  }
}

function twinRotor(on: Sculpt): void {
  const body = on.at(0, 0.62, 0).forwards;
  body.shell('main', [-1.8, 0.4, 0.3, 0.2], [-0.9, 1.3, 0.85], [0.2, 1.5, 0.95], [1.2, 1.35, 0.9]);
  body.shell('second', [1.2, 1.38, 0.93], [1.55, 1.05, 0.7, -0.04], [1.72, 0, 0, -0.08]);
  body.shell('trim', [1.1, 1.41, 0.95], [1.2, 1.41, 0.95]);
  canopy(on.at(0, 1.07, 0.85), 1);
  thruster(on.at(0, 0.8, -1.7).pitch(-90), 0.16);
  for (const side of on.pair) {
    side.at(0.5, 0.75, 0).lean(88).plate('second', [0, 0.3, 1.2], [0.55, 0.2, 0.7]);
    rotor(side.at(1.55, 0.78, 0), 0.68);
    engine(side.at(0.8, 0.38, 0.7), 1.3, 0.2);
    wing(side.at(0.15, 0.85, -1.4), { span: 0.75, root: 0.7, tip: 0.35, sweep: 0.3, rise: 30, thickness: 0.11 });
  }
}

function stub(on: Sculpt): void {
  const body = on.at(0, 0.58, 0).forwards;
  body.plate('second', [-1.05, 1.3, 0.62], [-0.8, 1.5, 0.76], [0.1, 1.4, 0.72], [0.35, 0.8, 0.5]);
  body.plate('main', [0.1, 0.6, 0.52], [1, 0.46, 0.42], [1.3, 0.32, 0.28]);
  nose(body, 1.28, 0.15);
  canopy(on.at(0, 0.86, 0.65), 1.05);
  wing(on.at(0, 0.85, -0.65), { span: 0.45, root: 0.75, tip: 0.3, sweep: 0.35, rise: 90, thickness: 0.11 });
  for (const side of on.pair) {
    wing(side.at(0.6, 0.52, -0.4), { span: 1.2, root: 1.3, tip: 0.5, sweep: 0.4 });
    thruster(side.at(0.3, 0.58, -1).pitch(-90), 0.22);
  }
}

// prettier-ignore
export const AIRCRAFT: Record<DesignOf<'aircraft'>['frame'], Airframe> = {
  delta: { sculpt: delta, pylons: [[0.82, 0.33, 0], [1.22, 0.33, -0.45]] },
  gull: { sculpt: gull, pylons: [[0.58, 0.3, 0.6], [1.35, 0.32, 0]] },
  'twin-tail': { sculpt: twinTail, pylons: [[0.85, 0.32, 0.45], [1.25, 0.34, 0.25], [1.62, 0.35, 0.05]] },
  'flying-wing': { sculpt: flyingWing, pylons: [[0.75, 0.3, 0.85], [1.05, 0.3, 0.55], [1.35, 0.32, 0.25], [1.65, 0.34, -0.05]] },
  sled: { sculpt: sled, pylons: [[0.7, 0.24, 0.8], [1.25, 0.33, 0.2], [1.6, 0.3, 0]] },
  lifter: { sculpt: lifter, pylons: [[0.86, 0.34, 0.7]] },
  'twin-rotor': { sculpt: twinRotor, pylons: [[1.2, 0.4, 0.4]] },
  stub: { sculpt: stub, pylons: [[0.95, 0.33, 0]] },
};
