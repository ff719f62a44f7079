import type { Special } from '../hooks';

export const extraCost: Special<'extra-cost'> = {
  name: 'Extra Cost',
  summary: 'To play this you must also pay what is shown.',
  payments: ({ keyword }) => [keyword.pay],
};
