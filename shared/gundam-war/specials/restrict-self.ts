import type { Special } from '../hooks';
import { isSameName } from '../names';

export const restrictSelf: Special<'restrict-self'> = {
  name: 'Restrict to 1/Self',
  summary: 'It cannot be played or put out while you have a card of its name on the Field.',
  countsAs: ['restrict-one'],
  whyNotEnter: ({ self, survey }) =>
    survey.field.some(({ name, holder }) => holder === self.holder && isSameName(name, self.name)) &&
    'You already have a card of that name on the Field.',
};
