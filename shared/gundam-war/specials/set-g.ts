import type { Special } from '../hooks';
import { onField, type Standing } from '../standing';

const isOnlyG = ({ types }: Standing) => types.every((type) => type === 'g');

export const setG: Special = {
  name: 'Set/G',
  summary:
    'It may be set on one of your basic G, where its stats do nothing. It is abolished if that G becomes anything else.',
  hosts: ({ self, survey }) =>
    survey.field.filter((card) => card.holder === self.holder && card.basic && isOnlyG(card)),
  isAdrift({ self, survey }) {
    const host = onField(survey, self.laid.setOn);
    return host?.face.type === 'g' && !isOnlyG(host);
  },
};
