import type { Rule } from '../hooks/rule';
import { distanceAtScale } from '../scale';
import { isPieceId } from '../terrain/structures';
import { typeOf } from '../types/all';
import { ENVIRONMENT_NAMES, isJammed, sightLimits } from './conditions';

/** How many hits each side may remove in a battle. */
export const WEATHER_REMOVALS = 3;

export const conditionRules: Rule[] = [
  {
    name: ENVIRONMENT_NAMES.minovsky,
    volleyDenied: ({ battle }) => isJammed(battle),
    ambushHarder: ({ battle }) => isJammed(battle) && 2,
  },
  {
    name: ENVIRONMENT_NAMES['bad-weather'],
    removesHits: ({ battle, self, situation }) =>
      battle.conditions.environment === 'bad-weather' &&
      situation.mode === 'shoot' &&
      !isPieceId(self.id) &&
      WEATHER_REMOVALS,
  },
  {
    name: 'the dark',
    sightLimit({ battle, self }) {
      const limits = sightLimits(battle);
      return (
        limits !== null && distanceAtScale(battle.terms, typeOf(battle, self).keenSight ? limits.suits : limits.others)
      );
    },
  },
];
