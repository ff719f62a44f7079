import type { Special } from '../hooks';
import { squadOf } from '../standing';

export const specialShield: Special<'special-shield'> = {
  name: 'Special Shield',
  summary:
    'Once a turn in a Battle Area: the next damage that an effect deals to this card is X less. Psycommu and Battle Damage get through.',
  text: ({ self, keyword, survey }) => ({
    timing: { phase: 'any' },
    cost: {},
    hindrance: !squadOf(survey, self) && 'It is not in a Battle Area.',
    effects: [{ do: 'shield', on: 'host', amount: keyword.x }],
  }),
};
