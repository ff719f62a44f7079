import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ahead, GRAIN } from '#shared/geometry/measure';
import { degrees, inches, percent } from '#shared/skirmish/figures';
import { coverFor } from '#shared/skirmish/sight/sight';
import { at, battle, north } from '../../support/battle';

const seeded = { seed: 79, numRuns: 2000 };

/** Up to 1 either way, and as often a millionth as a tenth. */
const nudge = fc
  .tuple(fc.integer({ min: -999, max: 999 }), fc.integer({ min: 3, max: 9 }))
  .map(([digits, places]) => digits / 10 ** places);

it('gives no more decimals than it needs', () => {
  expect([12, 12.44, 12.04, 11.996, 12.0004].map(inches)).toEqual(['12', '12.4', '12.04', '11.996', '12']);
  expect([45.4, 60, 60.3].map(degrees)).toEqual(['45°', '60°', '60.3°']);
  expect([0, 0.004, 0.334, 0.5, 0.666, 0.996, 1].map(percent)).toEqual([
    '0%',
    '0.4%',
    '33.4%',
    '50%',
    '66.6%',
    '99.6%',
    '100%',
  ]);
});

it('shows a distance on the side of a limit that the ruling takes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 200 }), nudge, (halves, off) => {
      const [limit, measured] = [halves / 2, halves / 2 + off];
      fc.pre(Math.abs(measured - limit) > GRAIN);
      expect(Math.sign(Number(inches(measured)) - limit)).toBe(Math.sign(off));
    }),
    seeded,
  );
});

it('never says that a target outside the arc is 60° off', () => {
  const { x, z } = ahead({ x: 6, z: 6 }, 60.003, 40);
  const table = battle({ gundam: at(6, 6, north, { weapons: ['beam-rifle'] }), dom: at(x, z) });

  expect(() => table.shoot('gundam', 'dom', 'beam-rifle')).toThrow('60.003° off');
});

it('r.cover: shows a hidden share in the band that it is ruled to be in', () => {
  fc.assert(
    fc.property(fc.constantFrom(0, 1 / 3, 2 / 3, 1), nudge, (line, off) => {
      const hidden = Math.min(1, Math.max(0, line + off));
      const shown = parseFloat(percent(hidden)) / 100;
      expect(coverFor(shown)).toBe(coverFor(hidden));
      expect(shown === 0).toBe(hidden === 0);
    }),
    seeded,
  );
});

it('r.cover: exactly a third and two thirds are the book’s 33% and 66%', () => {
  expect([1 / 3, 2 / 3].map(percent)).toEqual(['33%', '66%']);
});

it('shows a certainty as 100%, though its parts add up a hair short', () => {
  expect(percent(0.7 + 0.2 + 0.1)).toBe('100%');
});
