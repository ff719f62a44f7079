import type { GameType } from '../../formats/scenario';
import type { Battle } from '../battle';
import { sideOf } from '../units';
import { byTeam, pointsOnField, quartersLed } from './standing';

interface GameTypeRule {
  name: string;
  summary: string;
  /** What is added to a D6 for the number of rounds, and what those rounds are. */
  rounds: { plus: number; are: 'length' | 'target' } | null;
  /** What the teams are compared on. */
  measure: string;
  scores(battle: Battle): number[];
  tieBreak?(battle: Battle): number[];
}

export const GAME_TYPES: Record<GameType, GameTypeRule> = {
  deathmatch: {
    name: 'Deathmatch',
    summary: 'The last side with units on the field wins.',
    rounds: null,
    measure: 'points on the field',
    scores: pointsOnField,
  },
  skirmish: {
    name: 'Skirmish',
    summary: 'Destroy the most points in D6+4 rounds.',
    rounds: { plus: 4, are: 'length' },
    measure: 'points destroyed',
    scores: (battle) => byTeam(battle, (seat) => sideOf(battle, seat).pointsDestroyed),
  },
  objective: {
    name: 'Objective',
    summary: 'Have the most points around the objective at the end of D6+2 rounds.',
    rounds: { plus: 2, are: 'target' },
    measure: 'rounds held',
    scores: (battle) => byTeam(battle, (seat) => sideOf(battle, seat).objectiveRounds),
  },
  territory: {
    name: 'Territory',
    summary: 'Lead on points in the most quarters of the table after D6+4 rounds.',
    rounds: { plus: 4, are: 'length' },
    measure: 'quarters led',
    scores: quartersLed,
    tieBreak: pointsOnField,
  },
  'battle-royale': {
    name: 'Battle Royale',
    summary: 'Everyone starts out of sight of everyone else, and the last on the field wins.',
    rounds: null,
    measure: 'points on the field',
    scores: pointsOnField,
  },
};
