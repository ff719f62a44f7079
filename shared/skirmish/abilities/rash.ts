import { trait } from '../hooks/rule';

export const rash = trait({
  id: 'rash',
  name: 'Rash',
  summary: 'It must Charge if it can, and then has the Advantage and one more die.',
});
