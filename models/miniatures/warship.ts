import type { BufferGeometry } from 'three';
import { range } from '#shared/engine/collections';
import type { Paint } from '#shared/formats/miniature';
import { Chance } from '../scenery/chance';
import { cast } from './cast';
import { wing } from './craft/fittings';
import { paletteOf } from './paint';
import { thruster, vent } from './parts/fittings';
import { Sculpt } from './sculpt';
import { shadingBrush } from './shading';
import { barrel } from './weapons/guns';

function battery(on: Sculpt): void {
  on.rod('frame', -0.2, 0.08, 0.3, 10);
  on.plate('second', [0.06, 0.7, 0.8], [0.3, 0.52, 0.55, -0.06]);
  for (const x of [-0.17, 0, 0.17]) barrel(on.at(x, 0.18, 0).pitch(76), 0.2, 1.15, 0.04);
}

function bridge(on: Sculpt, tall: number): void {
  on.plate('main', [0, 1.3, 2.4], [0.55, 1, 1.9, -0.1]);
  on.plate('second', [0.5, 0.7, 1.2], [tall, 0.45, 0.65, 0.1]);
  const top = on.at(0, tall, 0.2);
  top.plate('main', [0, 0.9, 0.7], [0.2, 1.4, 1], [0.4, 1.1, 0.8]);
  top.at(0, 0.2, 0.1).box('glow', 1.2, 0.08, 0.86);
  top.at(0, 0, -0.2).rod('steel', 0.4, 1.2, 0.025);
  top.at(0, 0.85, -0.2).box('steel', 0.6, 0.03, 0.03);
}

/** About ten long, with its bow towards +z. It poses for cards, and never stands on a table. */
export function buildWarship(name: string, paint: Paint): BufferGeometry {
  const chance = new Chance(name);
  const model = new Sculpt(chance.pick(['angular', 'angular', 'rounded']));
  const on = model.at(0, 3, 0);
  const [beam, reach, drop] = [chance.between(1.6, 2.1), chance.between(-1, 2.2), chance.between(-0.6, 0)];
  on.forwards.hull(
    'main',
    [-4, beam * 0.8, 1],
    [-2.8, beam, 1.3],
    [1.5, beam * 0.9, 1.2],
    [4, beam * 0.5, 0.7],
    [5.2, 0.25, 0.25, -0.1],
  );
  on.forwards.hull(
    'second',
    [-3.4, 1, 0.6, -0.6],
    [-1, 1.3, 1.1, -0.75],
    [2.4, 0.8, 0.7, -0.6],
    [4.2, 0.2, 0.2, -0.35],
  );
  on.forwards.hull('trim', [3, beam * 0.7, 0.95], [3.25, beam * 0.66, 0.9]);
  bridge(on.at(0, 0.55, -1.5), chance.between(1.1, 1.6));
  for (const [y, z] of [
    [0.85, 0.4],
    [0.62, 1.6],
    [0.46, 2.7],
  ] as const)
    battery(on.at(0, y, z).yaw(chance.within(25)));
  for (const side of on.pair) {
    const pod = side.at(beam / 2 + 0.85, drop, 0);
    pod.forwards.hull('main', [-4.4, 0.9, 0.9], [-3.4, 1.15, 1.15], [reach - 0.8, 1, 1], [reach, 0.65, 0.6]);
    pod.forwards.hull('trim', [-3.1, 1.2, 1.2], [-2.8, 1.2, 1.2]);
    vent(pod.at(0, 0, reach + 0.03), 'second', 0.5, 0.42);
    thruster(pod.at(0, 0, -4.3).pitch(-90), 0.45);
    battery(pod.at(0, 0.55, -2).yaw(30).scale(0.7));
    side.at(beam / 2, drop / 2, -2.4).box('frame', 1.4, 0.4, 1.8);
    wing(pod.at(0.3, 0.3, -3.4), { span: 1.3, root: 1.5, tip: 0.5, sweep: 0.8, rise: 40 });
    for (const port of range(12))
      side.at(beam * 0.485 - port * 0.008, 0.15, port * 0.3 - 2).box('glow', 0.14, 0.06, 0.14);
    for (const port of range(6)) pod.at(0.52, 0.05, port * 0.25 - 2.6).box('glow', 0.14, 0.06, 0.12);
  }
  return cast(model.pieces, shadingBrush(model.pieces, paletteOf(paint)));
}
