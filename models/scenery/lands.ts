import type { Mat } from '#shared/formats/map';

/** The colours of one kind of country, shared by the mat and by the hills and rocks that stand on it. */
export interface Land {
  /** Ground cover, from its darkest blotches to its lightest. */
  dark: string;
  light: string;
  /** What shows where the cover is worn away. */
  soil: string;
  rock: string;
  scrub: string;
  /** How much of `light` settles on rocks and trees, from 0 to 1. */
  dusting?: number;
}

export const LANDS: Record<Mat, Land> = {
  grass: { dark: '#4e653b', light: '#7a8852', soil: '#8a7853', rock: '#8b877b', scrub: '#3f5c2c' },
  steppe: { dark: '#626a42', light: '#968d5e', soil: '#937c56', rock: '#90887a', scrub: '#55622f' },
  desert: { dark: '#917b58', light: '#b29c76', soil: '#866e50', rock: '#997c60', scrub: '#77733f' },
  snow: { dark: '#a3b0bd', light: '#ccd3d9', soil: '#8b8a88', rock: '#70737a', scrub: '#5d6a60', dusting: 0.8 },
  concrete: { dark: '#71736f', light: '#8d8d86', soil: '#6f685b', rock: '#807d77', scrub: '#58623f' },
};
