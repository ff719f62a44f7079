import { range } from '#shared/engine/collections';
import type { DesignOf } from '#shared/formats/miniature';
import { thruster, vent } from '../parts/fittings';
import type { Sculpt } from '../sculpt';

/** The height at which every chassis carries its turret. */
export const DECK = 0.9;

function wheel(on: Sculpt, radius: number, width: number, tyre: 'recess' | 'frame'): void {
  const axle = on.lean(90);
  axle.turned(tyre, 12, [-width, radius], [-0.04, radius], [0, radius * 0.84]);
  axle.turned('second', 8, [0, radius * 0.58], [0.03, radius * 0.45], [0.05, 0]);
}

function lamps(on: Sculpt, x: number, y: number, z: number): void {
  for (const side of on.pair) {
    side.at(x, y, z).box('frame', 0.2, 0.13, 0.12);
    side.at(x, y, z + 0.05).box('glow', 0.13, 0.07, 0.04);
  }
}

function windscreen(on: Sculpt, width: number): void {
  on.box('second', width + 0.1, 0.26, 0.06);
  for (const side of on.pair) side.at(width / 4 + 0.01, 0, 0.02).box('glass', width / 2 - 0.05, 0.18, 0.05);
}

function tracked(on: Sculpt): void {
  const hull = on.at(0, 0.58, 0).forwards;
  hull.plate('main', [-1.28, 1.2, 0.46, 0.04], [-1.1, 1.3, 0.62], [0.6, 1.3, 0.62], [1.3, 1.1, 0.2, -0.08]);
  for (const side of on.pair) {
    const track = side.at(0.66, 0.37, 0).forwards;
    track.wedge('recess', [-1.32, 0.38, 0.2, 0.1], [-1.02, 0.38, 0.52], [1, 0.38, 0.52], [1.36, 0.38, 0.2, 0.12]);
    for (const link of range(3)) track.at(0, 1.12 + link * 0.11, -0.17 + link * 0.09).box('steel', 0.4, 0.04, 0.07);
    for (const axle of range(6)) wheel(side.at(0.88, 0.31, axle * 0.39 - 0.98), 0.18, 0.1, 'frame');
    const guard = side.at(0.68, 0.68, 0).forwards;
    guard.plate('main', [-1.32, 0.42, 0.12], [1, 0.42, 0.14], [1.34, 0.42, 0.06, -0.06]);
    for (const z of [-0.9, -0.3, 0.3, 0.9]) side.at(0.89, 0.58, z).box('second', 0.05, 0.22, 0.55);
    side.at(0.75, 0.82, -0.85).box('drab', 0.2, 0.15, 0.55);
    side.at(0.68, 0.755, 0.7).box('marking', 0.3, 0.012, 0.1);
    vent(side.at(0.28, 0.86, -0.92).pitch(-90), 'second', 0.44, 0.36);
  }
  windscreen(on.at(0, 0.8, 0.85).pitch(-66), 0.5);
  lamps(on, 0.68, 0.8, 1.05);
}

function wheeled(on: Sculpt): void {
  const hull = on.at(0, 0.6, 0).forwards;
  hull.plate('second', [-1.25, 1, 0.3, -0.15], [1.05, 1, 0.3, -0.15]);
  hull.plate(
    'main',
    [-1.32, 1.3, 0.44, 0.05],
    [-1.2, 1.5, 0.46, 0.08],
    [0.75, 1.5, 0.46, 0.08],
    [1.38, 1.1, 0.16, -0.08],
  );
  for (const side of on.pair) {
    for (const z of [-0.88, -0.2, 0.72]) {
      wheel(side.at(0.87, 0.39, z), 0.29, 0.28, 'recess');
      side.at(0.76, 0.72, z).plate('second', [0, 0.26, 0.62], [0.03, 0.22, 0.46]);
    }
    side.at(0.32, 0.92, -0.9).plate('second', [0, 0.46, 0.5], [0.02, 0.44, 0.48]);
    side.at(0.755, 0.68, 0.26).box('trim', 0.02, 0.26, 0.14);
  }
  on.at(0, 0.64, -1.34).box('second', 0.7, 0.4, 0.06);
  windscreen(on.at(0, 0.81, 0.96).pitch(-62), 0.95);
  lamps(on, 0.42, 0.56, 1.36);
}

function hover(on: Sculpt): void {
  on.shell('recess', [0.11, 1.6, 2.6], [0.24, 1.85, 2.85], [0.4, 1.7, 2.7]);
  on.plate('second', [0.36, 1.55, 2.4], [0.46, 1.6, 2.45]);
  on.plate('main', [0.48, 1.4, 2.3], [0.64, 1.36, 2.25], [0.87, 1.15, 1.75, -0.12]);
  windscreen(on.at(0, 0.78, 0.92).pitch(-58), 0.9);
  lamps(on, 0.5, 0.55, 1.17);
  for (const side of on.pair) {
    for (const z of [-0.75, 0.7]) {
      const fan = side.at(0.74, 0.42, z);
      fan.turned('main', 10, [0, 0.27], [0.22, 0.24]);
      fan.turned('trim', 10, [0.22, 0.25], [0.27, 0.23]);
      fan.turned('recess', 10, [0.27, 0.18], [0.29, 0]);
    }
    vent(side.at(0.64, 0.66, 0).yaw(90).pitch(-15), 'second', 0.6, 0.24);
    thruster(side.at(0.3, 0.7, -1.05).pitch(-90), 0.19);
  }
}

function boat(on: Sculpt): void {
  const outline = (frame: Sculpt, coat: 'main' | 'trim' | 'earth', thickness: number) =>
    // prettier-ignore
    frame.forwards.plate(coat, [-1.4, 1.2, thickness], [-0.5, 1.5, thickness], [0.45, 1.35, thickness], [1.15, 0.7, thickness], [1.6, 0.06, thickness]);
  outline(on.at(0, 0.18, 0).scale(0.9, 1, 0.92), 'trim', 0.16);
  outline(on.at(0, 0.43, 0), 'main', 0.38);
  outline(on.at(0, 0.6, 0).scale(0.86, 1, 0.92), 'earth', 0.07);
  on.plate('main', [0.6, 1.02, 1.6, -0.1], [0.87, 0.9, 1.3, -0.16]);
  windscreen(on.at(0, 0.76, 0.61).pitch(-36).scale(1, 0.8, 1), 0.74);
  on.at(0, 0, -0.85).plate('second', [0.6, 0.5, 0.4], [1, 0.38, 0.26, -0.06]);
  on.at(0, 0, 1.05).rod('steel', 0.6, 0.72, 0.08);
  for (const side of on.pair) {
    side.at(0.42, 0.72, -1.1).forwards.rod('marking', -0.2, 0.2, 0.1);
    for (const z of [-0.5, -0.15, 0.2]) side.at(0.485, 0.75, z).box('glass', 0.04, 0.1, 0.22);
    // The bow wave.
    side.at(0.5, 0.12, 0.75).yaw(-26).forwards.shell('marking', [-0.9, 0, 0], [0.1, 0.34, 0.2], [0.75, 0, 0]);
  }
}

export const CHASSIS: Record<DesignOf<'vehicle'>['chassis'], (on: Sculpt) => void> = { tracked, wheeled, hover, boat };
