import { createHash } from 'node:crypto';
import { range } from '#shared/engine/collections';
import { mapSchema } from '#shared/formats/map';

/** Bytes that open as a GLB does, which is as far as a bundle looks into them. */
export function fakeAsset(fill, length = 600) {
  const bytes = Buffer.alloc(length, fill);
  bytes.write('glTF');
  bytes.writeUInt32LE(length, 8);
  return { bytes: new Uint8Array(bytes), hash: createHash('sha256').update(bytes).digest('hex') };
}

export const ARCH = fakeAsset(200);

const colliders = [
  { at: [-0.4, 0, 0], size: [0.2, 0.7, 1] },
  { at: [0.35, 0, 0], size: [0.3, 0.7, 1] },
  { at: [0, 0.7, 0], size: [1, 0.3, 1] },
];
// prettier-ignore
const ELL = [[-0.5, -0.5], [0.5, -0.5], [0.5, -1 / 6], [-1 / 6, -1 / 6], [-1 / 6, 0.5], [-0.5, 0.5]];

const STACKS = [
  [
    { piece: 'block', size: [3, 1.5, 2] },
    { piece: 'containers', size: [2, 2.5, 1], elevation: 1.5 },
  ],
  [
    { piece: 'woods', size: [5, 3, 4], outline: ELL },
    { piece: 'marsh', size: [5, 0.1, 4], outline: ELL },
  ],
  [
    { piece: 'model', size: [5, 4, 1], model: { hash: ARCH.hash, flipped: true, colliders } },
    { piece: 'wall', size: [3, 1, 0.3], elevation: 4, rules: { blocksSight: false } },
  ],
  [
    { piece: 'hill', size: [5, 1, 5] },
    { piece: 'house', size: [2, 2, 2], elevation: 1 },
  ],
];

/** 200 pieces: four stacks of two, each duplicated 25 times and turned by angles that are not round. */
export const stackedMap = () =>
  mapSchema.parse({
    format: 'sortie/map',
    version: 1,
    name: 'Stacks',
    table: { width: 96, depth: 72 },
    terrain: range(100).flatMap((copy) =>
      STACKS[copy % 4].map((piece, level) => ({
        ...piece,
        at: [4.7 + (copy % 10) * 9.613, 4 + Math.floor(copy / 10) * 7.07],
        rotation: (copy * 137.50776 + level * 33.3) % 360,
      })),
    ),
  });
