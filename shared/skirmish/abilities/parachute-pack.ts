import { ability } from '../hooks/rule';

export const parachutePack = ability({
  id: 'parachute-pack',
  name: 'Parachute Pack',
  points: 20,
  summary: 'It may be held in reserve, and drop anywhere by Ambush.',
  ambushesFrom: () => 'anywhere',
});
