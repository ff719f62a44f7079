import type { Special } from '../hooks';

export const atmosphericEntry: Special<'atmospheric-entry'> = {
  name: 'Atmospheric Entry',
  summary:
    'In the Defence Step: move from the Space Area to the Earth Area, and escape the effects that are aimed at this card.',
  text: ({ self }) => ({
    timing: { phase: 'defence' },
    cost: {},
    if: { self: { place: 'space' } },
    hindrance: self.zone !== 'space' && 'It is not in the Space Area.',
    effects: [
      { do: 'move', on: 'host', to: 'earth' },
      { do: 'untarget', on: 'host' },
    ],
  }),
};
