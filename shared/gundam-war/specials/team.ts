import type { Special } from '../hooks';
import { isA, isOfTeam, type Standing } from '../standing';

export const team: Special<'team'> = {
  name: 'Team',
  summary:
    'Every Unit of the same Team in this area gains what is shown. Changes to stats add up; text is gained once.',
  bestows({ self, keyword: { name, gain = {} }, survey }) {
    const isHere = ({ zone, holder }: Standing) =>
      zone === self.zone && (zone !== 'disposition' || holder === self.holder);
    const mates = survey.field.filter((card) => isHere(card) && isA('unit', card) && isOfTeam(name, card));
    const isNew = ({ gains }: Standing) =>
      !gains.some((old) => old.source === 'Team' && JSON.stringify(old.gain.keyword) === JSON.stringify(gain.keyword));
    return [
      ...(gain.stats ? [{ on: mates, gain: { stats: gain.stats } }] : []),
      ...(gain.keyword ? [{ on: mates.filter(isNew), gain: { keyword: gain.keyword } }] : []),
    ];
  },
};
