import { isShot, type Cover, type Situation } from '../attack/attack';
import type { Rule } from '../hooks/rule';

const coverIs = (situation: Situation, cover: Cover) => isShot(situation) && situation.cover === cover;

export const shootingRules: Rule[] = [
  { name: 'Unobstructed', armourDice: ({ situation }) => coverIs(situation, 'unobstructed') && -1 },
  { name: 'Obstructed', attackDice: ({ situation }) => coverIs(situation, 'obstructed') && -1 },
  { name: 'Out of range', armourDice: ({ situation }) => isShot(situation) && situation.outOfRange && 1 },
  { name: 'Elevation', attackReroll: ({ situation }) => isShot(situation) && situation.elevated },
  { name: 'Flank', flanks: ({ situation }) => isShot(situation) && !situation.faced },
];
