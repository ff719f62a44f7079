import type { Special } from '../hooks';
import { isSameName } from '../names';

export const restrictOne: Special<'restrict-one'> = {
  name: 'Restrict to 1',
  summary: 'It cannot be played or put out while a card of its name is on the Field.',
  whyNotEnter: ({ self, survey }) =>
    survey.field.some(({ name }) => isSameName(name, self.name)) && 'A card of that name is already on the Field.',
};
