import type { Special } from '../hooks';
import { squadOf } from '../standing';

export const areaWeapon: Special<'area-weapon'> = {
  name: 'Area Weapon',
  summary:
    'In the Damage Calculation Step: destroy every engaged enemy whose Defence is X or less. Damage does not lower Defence.',
  text: ({ self, keyword, survey }) => ({
    timing: { phase: 'damage' },
    cost: {},
    hindrance: !squadOf(survey, self)?.opposed.length && 'It is not engaged.',
    effects: [{ do: 'destroy', on: { types: ['unit'], near: 'opposed', defenceAtMost: keyword.x } }],
  }),
};
