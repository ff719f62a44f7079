import { ability } from '../hooks/rule';

export const extraFuel = ability({
  id: 'extra-fuel',
  name: 'Extra Fuel',
  points: 10,
  summary: 'Once a battle, it may follow a Boost with another.',
});
