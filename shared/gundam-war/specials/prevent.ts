import type { Special } from '../hooks';
import { isA } from '../standing';

export const prevent: Special<'prevent'> = {
  name: 'Prevent',
  summary: 'While this is being played, an enemy Command that targets it needs X more Total Nation Power.',
  surcharge: ({ self, keyword }, playing) =>
    self.zone === 'played' && playing.holder !== self.holder && isA('command', playing) ? keyword.x : 0,
};
