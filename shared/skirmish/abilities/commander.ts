import { heroic } from '../hooks/rule';
import { unique } from '../../engine/collections';
import { sheetOf } from '../units';
import { leader } from './leader';

export const commander = heroic({
  id: 'commander',
  name: 'Commander',
  summary: 'It may command from any unit for nothing, and makes two Command Points a turn.',
  adapt: ({ tags }) => ({ tags: unique([...tags, 'command' as const]) }),
  // It is Leader by another name, so the two do not add up.
  extraCommandPoints: ({ battle, self }) => !sheetOf(battle, self).pilot.traits.includes(leader.id) && 1,
});
