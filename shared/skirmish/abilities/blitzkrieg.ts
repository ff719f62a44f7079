import { ability } from '../hooks/rule';

export const blitzkrieg = ability({
  id: 'blitzkrieg',
  name: 'Blitzkrieg',
  points: 20,
  summary: 'A kill with the designated weapon earns one free shot with it.',
  names: 'weapon',
});
