import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pastAfter, pastChange } from '#shared/engine/past';

it('rebuilds any past from another and the change, which repeats no checkpoint of a run that stays', () => {
  const checkpoints = Array.from({ length: 6 }, (_, logged) => ({ logged }));
  const past = fc.record({ checkpoints: fc.subarray(checkpoints), free: fc.nat(3) });
  fc.assert(
    fc.property(
      past,
      past,
      (before, after) => void expect(pastAfter(before, pastChange(before, after))).toEqual(after),
    ),
  );

  const [full, next] = [checkpoints.slice(0, 5), checkpoints.slice(1)].map((run) => ({ checkpoints: run, free: 0 }));
  expect(pastChange(full, next).added).toEqual([{ logged: 5 }]);
});
