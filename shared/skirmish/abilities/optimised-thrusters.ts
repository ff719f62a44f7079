import { mod } from '../hooks/rule';
import { refitted } from '../armies/refit';

export const optimisedThrusters = mod({
  id: 'optimised-thrusters',
  name: 'Optimised Thrusters',
  summary: '2″ more Move and 4″ more Boost.',
  adapt: (sheet) => refitted(sheet, { move: 2, boost: 4 }),
});
