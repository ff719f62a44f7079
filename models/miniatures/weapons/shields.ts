import type { ShieldSize } from '#shared/formats/profile';
import type { Ring } from '../loft';
import type { Sculpt } from '../sculpt';

const SIZES: Record<ShieldSize, { width: number; height: number }> = {
  light: { width: 0.85, height: 1.2 },
  medium: { width: 1.1, height: 1.95 },
  heavy: { width: 1.35, height: 2.55 },
  'super-heavy': { width: 1.65, height: 3.05 },
};

/** For a shield one inch each way: a kite for the angular family, a leaf for the rounded. */
const KITE: Ring[] = [
  [-0.55, 0.3, 0.08],
  [-0.2, 0.9, 0.13],
  [0.3, 1, 0.13],
  [0.44, 0.62, 0.08],
];
const LEAF: Ring[] = [
  [-0.56, 0.1, 0.04],
  [-0.4, 0.6, 0.12],
  [-0.12, 0.96, 0.18],
  [0.16, 1, 0.18],
  [0.36, 0.72, 0.13],
  [0.46, 0.24, 0.05],
];

/** The origin is the handle, and the shield faces +z. */
export function shield(on: Sculpt, size: ShieldSize): void {
  const { width, height } = SIZES[size];
  const board = on.at(0, 0, 0.3).scale(width, height, 1);
  const field = board.at(0, 0, 0.06).scale(0.78, 0.86, 1);
  on.at(0, 0, 0.14).box('frame', 0.24, 0.4, 0.28);
  if (on.family === 'angular') {
    board.plate('main', ...KITE);
    field.plate('second', ...KITE);
    // Two chevrons: a plain badge that belongs to nobody.
    for (const side of on.at(0, 0, 0.43).scale(width).pair) {
      for (const y of [0.28, 0.06]) side.at(0.11, y, 0).lean(-32).box('trim', 0.32, 0.1, 0.04);
    }
  } else {
    board.shell('second', ...LEAF);
    field.shell('main', ...LEAF);
    board.wedge('second', [-0.44, 0.03, 0.06, 0.1], [0, 0.1, 0.1, 0.13], [0.36, 0.03, 0.06, 0.11]);
    on.at(0, 0.05, 0.42).pitch(90).scale(width).turned('trim', 10, [0, 0.2], [0.08, 0.15], [0.13, 0]);
  }
}
