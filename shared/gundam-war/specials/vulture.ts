import { sideOf } from '../../cards/board';
import { sum } from '../../engine/collections';
import type { CardType } from '../../formats/gundam-war/terms';
import type { Special, TallyRule } from '../hooks';

const TIERS: { points: number; types: CardType[] }[] = [
  { points: 2, types: ['g'] },
  { points: 5, types: ['unit', 'character'] },
  { points: 8, types: ['command', 'operation'] },
];

export const vulturePoints: TallyRule = {
  name: 'Vulture Point',
  summary:
    'At the end of the turn you may take one card from your Junkyard: a G with 2 points, a Unit or Character with 5, a Command or Operation with 8.',
  lasts: 'turn',
};

export const vulture: Special<'vulture'> = {
  name: 'Vulture',
  summary:
    'When the turn ends, an all-Vulture squad earns Vulture Points: the Total costs of the Units lost in its area, on either side.',
  // The board's history says where such a squad has been, as it may be gone by the end of the turn.
  squad: {},
  reacts({ board }, seat, moment) {
    if (moment === 'turn-end') {
      const { squads, losses } = board.history;
      const areas = squads.filter((squad) => squad.seat === seat && squad.effect === 'vulture').map(({ area }) => area);
      const amount = sum(losses.map(({ area, total }) => (areas.includes(area) ? total : 0)));
      return amount > 0 ? [{ effects: [{ do: 'tally', player: 'you', tally: 'vulture', amount }] }] : [];
    }
    const points = sideOf(board, seat).tallies.vulture ?? 0;
    const types = TIERS.flatMap((tier) => (points >= tier.points ? tier.types : []));
    return moment === 'after-effects' && types.length > 0
      ? [{ mayPick: { in: 'junkyard', side: 'own', types }, effects: [{ do: 'move', on: 'target', to: 'hand' }] }]
      : [];
  },
};
