import type { PieceRules } from '#shared/formats/map';

export const GROUND_WORDS: Record<PieceRules['ground'], [name: string, means: string]> = {
  normal: ['Normal', 'It slows nobody.'],
  difficult: ['Difficult', 'A Move into, through or out of it is halved.'],
  dangerous: ['Dangerous', 'It slows like Difficult, and ending a move in it costs 1 Integrity.'],
  sheer: ['Sheer', 'Suits cross it only by Boost, and cannot stop in it.'],
};
