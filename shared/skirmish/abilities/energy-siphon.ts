import { ability } from '../hooks/rule';

export const energySiphon = ability({
  id: 'energy-siphon',
  name: 'Energy Siphon',
  points: 20,
  summary: 'With the designated friend within 6″, the designated weapon reloads quickly.',
  names: 'weapon-and-friend',
});
