import type { Profile } from '../../formats/profile';

/** vehicle.commander: the ability that a line marked `leader` buys. */
export const LEADERSHIP = 'group-leader';

/** infantry.commando: the abilities that come with the doubled cost. */
export const commandoTraining = ({ squad }: Profile): string[] => [
  'fearless',
  'knife-fighters',
  'demolition-charges',
  ...(squad === 'heavy' ? [] : ['jet-packs']),
];
