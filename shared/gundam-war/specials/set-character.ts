import type { Special } from '../hooks';
import { isA } from '../standing';

export const setCharacter: Special = {
  name: 'Set/Character',
  summary:
    'It may be set on one of your Characters, adding its stats. On a Unit it leaves room for another Character, and then moves onto that one.',
  yieldsSeat: true,
  hosts: ({ self, survey }) => survey.field.filter((card) => card.holder === self.holder && isA('character', card)),
};
