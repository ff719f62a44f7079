import { Color } from 'three';
import type { Miniature } from '#shared/formats/miniature';

export interface Paint {
  /** Linear. */
  colour: Color;
  glow: number;
}

const paint = (colour: string, glow = 0): Paint => ({ colour: new Color(colour), glow });

/** Tone mapping bleaches whatever is bright, so a light starts out more saturated than it should end. */
function blazing(colour: string): Paint {
  const deepened = new Color(colour).toArray().map((channel) => channel ** 1.5);
  return { colour: new Color().fromArray(deepened), glow: 1 };
}

/** The colours that every model shares. */
const STOCK = {
  frame: paint('#585d68'),
  gunmetal: paint('#535a66'),
  steel: paint('#a4abb3'),
  recess: paint('#111216'),
  drab: paint('#6b6b4c'),
  warhead: paint('#c2452f'),
  marking: paint('#f1ede0'),
  exhaust: paint('#ff8a3c', 0.55),
  flame: blazing('#7cc8ff'),
  heat: blazing('#ff8430'),
  beam: blazing('#ff70c8'),
  whiteHot: paint('#fff0f4', 1),
  glass: paint('#2f7f9c', 0.12),
  skin: paint('#d9a47e'),
  sacking: paint('#b9a67c'),
  water: paint('#35708a'),
  void: paint('#1b2033'),
  earth: paint('#6e604a'),
  stone: paint('#8b867b'),
  grass: paint('#7d8c45'),
};

/** What a piece is painted with: one of the design's own four colours, or a stock one. */
export type Coat = keyof Miniature['paint'] | keyof typeof STOCK;

export type Palette = Record<Coat, Paint>;

export const paletteOf = ({ main, second, trim, glow }: Miniature['paint']): Palette => ({
  ...STOCK,
  main: paint(main),
  second: paint(second),
  trim: paint(trim),
  glow: blazing(glow),
});

/** From 0 to 1, and looks random, but the same numbers always give the same grain. */
export function grain(a: number, b = 0, c = 0): number {
  const scrambled = Math.sin(a * 12.9898 + b * 78.233 + c * 37.719 + 1) * 43758.5453;
  return scrambled - Math.floor(scrambled);
}
