import { heroic } from '../hooks/rule';
import { unique } from '../../engine/collections';

export const commander = heroic({
  id: 'commander',
  name: 'Commander',
  summary: 'It may command from any unit for nothing, and makes two Command Points a turn.',
  adapt: ({ tags }) => ({ tags: unique([...tags, 'command' as const]) }),
});
