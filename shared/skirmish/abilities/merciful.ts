import { trait } from '../hooks/rule';

export const merciful = trait({
  id: 'merciful',
  name: 'Merciful',
  summary: 'Once a battle it may spare its target all of an attack’s harm, and regain 2 Integrity.',
});
