import type { Special } from '../hooks';
import { groupOf, isA, rootOf } from '../standing';

export const psycommu: Special<'psycommu'> = {
  name: 'Psycommu',
  summary:
    'In the Defence Step, after the sortie, with an NT Character aboard: deal X damage to an engaged enemy. From the Disposition Area it reaches any Battle Area that it has aptitude for.',
  text({ self, keyword, survey }) {
    const { zone, terrain } = rootOf(survey, self);
    const reach: string[] = zone === 'disposition' ? terrain : [zone];
    const hasNewtype = groupOf(survey, self).some((card) => isA('character', card) && card.traits.includes('NT'));
    const isEarly = survey.board.phase === 'defence' && survey.board.stage !== 'after';
    return {
      timing: { phase: 'defence' },
      cost: {},
      hindrance: hasNewtype ? isEarly && 'It has to wait for the defenders to sortie.' : 'It needs an NT Character.',
      target: { side: 'enemy', types: ['unit'], place: 'battle' },
      accepts: (target) => reach.includes(target.zone),
      effects: [{ do: 'pierce', on: 'target', amount: keyword.x }],
    };
  },
};
