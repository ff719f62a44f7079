import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pastAfter, pastChange } from '#shared/engine/past';
import { sharing } from '#shared/engine/patch';

it('shares what has not changed, and nothing else', () => {
  const before = { units: [{ at: [1, 2] }, { at: [3, 4] }], round: 1 };
  const shared = sharing(before, { units: [{ at: [1, 2] }, { at: [3, 5] }], round: 1 });

  expect(shared.units[0]).toBe(before.units[0]);
  expect(shared.units[1]).toEqual({ at: [3, 5] });
  expect(sharing(before, structuredClone(before))).toBe(before);
});

it('gives the same JSON as the later value, with its keys in their order', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null),
      fc.array(tie('tree'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0', '__proto__'), tie('tree')),
    ),
  }));
  fc.assert(
    fc.property(tree, tree, (before, after) => JSON.stringify(sharing(before, after)) === JSON.stringify(after)),
    { numRuns: 2000 },
  );
});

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
