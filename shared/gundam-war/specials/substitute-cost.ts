import type { Special } from '../hooks';

export const substituteCost: Special<'substitute-cost'> = {
  name: 'Substitute Cost',
  summary: 'You may play this with its cost changed as shown, if you also make the payment.',
  bargain: ({ keyword }) => ({ change: keyword.change ?? {}, payments: [keyword.pay] }),
};
