import { expect, it } from 'vitest';
import { balanceVerdict, rateInWords, winRate } from '#shared/engine/win-rate';

it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('gives %i wins in %i games their Wilson interval', (wins, games, low, high) => {
  expect(winRate(wins, games)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

it('knows nothing before the first game, and shows only a clean sweep as 100%', () => {
  expect(winRate(0, 0)).toEqual({ rate: 0, margin: 0.5, low: 0, high: 1 });
  expect(rateInWords(winRate(499, 500))).toMatch(/^99% /);
});

it.each([
  [[0, 0], 'No game has had a winner.'],
  [[7, 3], 'Too few games to tell the result from luck.'],
  [[1, 0, 0, 0, 0, 0], 'Too few games to tell the result from luck.'],
  [[10, 4, 4, 4, 4, 4], 'Too few games to tell the result from luck.'],
  [[30, 70], 'B has the advantage.'],
  [[104, 96], 'It is even, to within 10 points.'],
  [[20, 20, 5], 'C is at a disadvantage.'],
])('judges wins of %j', (counts, verdict) => {
  expect(balanceVerdict(counts.map((wins, place) => ({ name: 'ABC'[place], wins })))).toBe(verdict);
});
