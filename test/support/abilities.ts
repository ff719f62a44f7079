import { narrate } from '#shared/skirmish/narration';

/** A unit's differences, for one whose profile has just these abilities. */
export const having = (...ids) => ({ profile: { abilities: ids.map((id) => ({ id })) } });

const plain = { mount: 'carried', tags: [], dice: 1, accuracy: 4, critical: 6, points: 0 };

export const gunOf = (changes = {}) => ({
  ...{ ...plain, id: 'gun', name: 'Gun', kind: 'ranged', class: 'beam', range: [0, 36], damage: 3, look: 'rifle' },
  ...changes,
});

export const bladeOf = (changes = {}) => ({
  ...{
    ...plain,
    id: 'blade',
    name: 'Blade',
    kind: 'melee',
    class: 'solid',
    dexterity: 0,
    critical: null,
    damage: 1,
    look: 'sword',
  },
  ...changes,
});

/** All that the log says of the last command. */
export const logOf = ({ state, events }) =>
  events
    .map((event) => narrate(state.terms, event))
    .flatMap(({ text, reasons }) => [text, ...reasons])
    .join('\n');
