import { trait } from '../hooks/rule';

export const terrifying = trait({
  id: 'terrifying',
  name: 'Terrifying',
  summary: 'Each enemy checks morale on first seeing it. It is not shaken by Terrifying enemies itself.',
  rare: true,
  causesDread: () => true,
  ignoresDread: () => true,
});
