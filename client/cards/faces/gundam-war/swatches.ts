import type { Colour } from '#shared/formats/gundam-war/terms';

/** Each is light enough to carry dark text. A colour is always named too. */
export const SWATCHES: Record<Colour, string> = {
  blue: '#58a0ee',
  green: '#5fbf76',
  black: '#858094',
  red: '#e8655c',
  brown: '#c29158',
  white: '#e4e6e4',
  purple: '#b583ee',
};
