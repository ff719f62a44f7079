import { mod } from '../hooks/rule';
import { refitted } from '../armies/refit';

export const reinforcedEndoskeleton = mod({
  id: 'reinforced-endoskeleton',
  name: 'Reinforced Endoskeleton',
  summary: '2 more Integrity.',
  adapt: (sheet) => refitted(sheet, { integrity: 2 }),
});
