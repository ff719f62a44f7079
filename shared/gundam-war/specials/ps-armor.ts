import type { Special } from '../hooks';
import { powerFor, powerOf } from '../power';
import type { Standing } from '../standing';

export const psArmor: Special<'ps-armor'> = {
  name: 'PS Armor',
  summary:
    'It enters rerolled when played. In a turn in which it goes to a Battle Area it returns to the hand at the end, unless it was resupplied or you have X Nation Power of its colour.',
  entersRerolled: true,
  reacts(survey, seat, moment) {
    if (moment !== 'last') return [];
    const power = powerOf(survey, seat);
    const isDrained = ({ laid, keywords, colour }: Standing) =>
      laid.wentOut &&
      !laid.spared &&
      keywords.some((each) => each.keyword === 'ps-armor' && powerFor(colour, power) < (each.x ?? Infinity));
    const targets = survey.field.filter((card) => card.holder === seat && isDrained(card));
    return targets.length > 0 ? [{ targets, effects: [{ do: 'move', on: 'target', to: 'hand' }] }] : [];
  },
};
