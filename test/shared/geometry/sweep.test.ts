import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { ahead } from '#shared/geometry/measure';
import { overlaps } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { firstContact } from '#shared/geometry/sweep';
import { BASE_RADIUS, between } from './scenes';

const pieces = fc.record({
  form: fc.constantFrom('box', 'drum'),
  at: fc.tuple(between(-8, 8), between(-8, 8)),
  size: fc.tuple(between(0.1, 12), fc.constant(3), between(0.1, 12)),
  rotation: between(0, 360),
});

it('a swept base meets a piece just where one moved in tiny steps first overlaps it', () => {
  const [from, length, step] = [{ x: 0, z: 0 }, 12, 0.01];

  fc.assert(
    fc.property(pieces, between(0, 360), (piece, heading) => {
      const { outline } = bodyOfPiece(piece);
      const steps = range(length / step + 1).find((taken) =>
        overlaps(outline, ahead(from, heading, taken * step), BASE_RADIUS),
      );

      const contact = firstContact({ from, to: ahead(from, heading, length) }, BASE_RADIUS, outline);

      expect(contact === null ? undefined : Math.ceil(contact / step)).toBe(steps);
    }),
    { seed: 79, numRuns: 400 },
  );
});
