import { expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { diceStream } from '#shared/engine/dice';
import { luckOf } from '#shared/engine/luck';

const roll = (faces, needs) => ({ faces, needs: faces.map(() => needs), marks: [] });

it('gives the binomial range for dice that all need the same', () => {
  const sixes = range(100).map(() => 6);

  expect(luckOf([roll(sixes, 4)])).toEqual({ tries: 100, successes: 100, expected: 50, normal: [40, 60] });
});

it('counts dice that pass together once, and leaves out those that could not matter', () => {
  const together = { faces: [3, 4], needs: [null, null], marks: ['pass', 'pass'], odds: 0.25 };

  expect(luckOf([together, roll([6], null), roll([6], 7), roll([1], 4)])).toMatchObject({
    tries: 2,
    successes: 1,
    expected: 0.75,
  });
});

it('calls fair dice normal at least 19 times in 20, and not always', () => {
  const dice = diceStream('luck');
  const matches = range(2000).map(() => luckOf([2, 3, 4, 5, 6].map((needs) => roll(dice.roll(12), needs))));
  const normal = matches.filter(({ successes, normal: [least, most] }) => successes >= least && successes <= most);

  expect(normal.length).toBeGreaterThan(1900);
  expect(normal.length).toBeLessThan(1980);
});
