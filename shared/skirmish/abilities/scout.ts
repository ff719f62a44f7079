import { isJammed } from '../conditions/conditions';
import { ability } from '../hooks/rule';

export const scout = ability({
  id: 'scout',
  name: 'Scout',
  points: 10,
  summary: 'While it is on the field, enemy Ambush rolls are 1 lower. Minovsky particles stop this.',
  hindersAmbush: ({ battle }) => !isJammed(battle) && 1,
});
