import { CatmullRomCurve3, Vector3 } from 'three';
import { range } from '#shared/engine/collections';
import type { Coat } from '../paint';
import type { Sculpt, Triple, Turn } from '../sculpt';

/** A framed grille, facing +z. */
export function vent(on: Sculpt, coat: Coat, width: number, height: number): void {
  on.box(coat, width, height, 0.12);
  for (const slot of [-1, 0, 1]) on.at(0, slot * height * 0.28, 0.03).box('recess', width * 0.8, height * 0.16, 0.08);
}

/** A bell that is still warm inside, opening towards +y. */
export function thruster(on: Sculpt, radius: number): void {
  const bell = on.scale(radius);
  bell.turned('steel', 8, [0, 0.5], [0.7, 0.85], [1.6, 1], [1.1, 0.65]);
  bell.turned('exhaust', 6, [1.15, 0.66], [1.25, 0]);
}

/** The axle of a knee or elbow, along x. */
export function hinge(on: Sculpt, radius: number, width: number): void {
  on.lean(90).rod('frame', -width / 2, width / 2, radius);
}

export function spike(on: Sculpt, coat: Coat, length: number, radius: number): void {
  on.turned(coat, 7, [0, radius], [length, 0]);
}

/** A lens in a dark mount, looking along +y. */
export function lens(on: Sculpt, radius: number): void {
  on.rod('recess', -radius, 0, radius * 1.3);
  on.turned('glow', 12, [0, radius], [radius * 0.45, 0]);
}

/** A concertina sleeve from the origin up to `length`. */
export function bellows(on: Sculpt, coat: Coat, length: number, radius: number): void {
  const folds = range(7).map((step): Turn => [(step / 6) * length, radius * (step % 2 ? 1 : 0.8)]);
  on.turned(coat, 10, ...folds);
}

/** A power cable of overlapping beads, curving through the points. */
export function hose(on: Sculpt, coat: Coat, radius: number, ...through: Triple[]): void {
  const curve = new CatmullRomCurve3(through.map((point) => new Vector3(...point)));
  const joints = curve.getPoints(6);
  // Beads are round, so any front will do that no cable runs along.
  const front = new Vector3(0.9, 0.3, 0.1);
  joints.slice(1).forEach((end, index) => {
    const start = joints[index]!;
    on.between(start, end, front).turned(coat, 6, [-0.02, radius * 0.75], [start.distanceTo(end), radius * 1.1]);
  });
}
