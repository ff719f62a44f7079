import type { Special } from '../hooks';
import { has, rootOf } from '../standing';

export const cruiserModification: Special<'cruiser-modification'> = {
  name: 'Cruiser Modification',
  summary: 'While this is set on a Cruiser, that Cruiser gains the stats shown.',
  bestows({ self, keyword, survey }) {
    const unit = rootOf(survey, self);
    return unit !== self && has('cruiser', unit) ? [{ on: [unit], gain: { stats: keyword.stats } }] : [];
  },
};
