import { expect, it } from 'vitest';
import { diff, patched } from '#shared/engine/patch';

it('brings a stored copy up to date, though it lacks a field that was undefined', () => {
  const [before, after] = [undefined, 'zaku'].map((target) => ({ frames: [{ target }, 1], list: [target ?? 0] }));
  expect(patched(JSON.parse(JSON.stringify(before)), diff(before, after))).toEqual(after);
});
