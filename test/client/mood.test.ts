import { expect, it } from 'vitest';
import { hourOf } from '../../client/table/environment/mood';

const hourIn = (round, time, theatre = 'planet') =>
  hourOf({ terms: { field: { theatre } }, conditions: { time, environment: 'clear' }, round });

it('lights the table by the hour, which turns when Sight does', () => {
  const hours = ['dawn', 'day', 'dusk', 'night'].map((time) => [hourIn(4, time), hourIn(5, time)]);
  expect(hours).toEqual([
    ['dawn', 'day'],
    ['day', 'day'],
    ['evening', 'dusk'],
    ['night', 'night'],
  ]);
  expect(hourIn(1, 'day', 'space')).toBe('space');
});
