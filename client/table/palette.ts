import type { Seat } from '#shared/engine/game';
import type { CoverRuling } from '#shared/skirmish/sight/sight';

/** By seat. They differ in lightness as well as hue, so that they stay apart with any kind of colour blindness. */
const RIMS = ['#2f7de1', '#dd3b2f', '#f5cb16', '#0cc87e', '#9d1c8e', '#d4d5dc'];
const SIDES = ['#6fb1ff', '#ff8a7a', '#fdde1f', '#29e6b4', '#c466fc', '#f8f8f9'];

export const INK = {
  plain: '#ffffff',
  quiet: '#b9c3d1',
  accent: '#ffc94d',
  good: '#6fe6a0',
  bad: '#ff5d52',
  arc: '#9fe3ff',
  casing: '#0b0e12',
};

export const rimColour = (seat: Seat): string => RIMS[seat] ?? INK.plain;

export const sideColour = (seat: Seat | null): string => (seat === null ? INK.quiet : (SIDES[seat] ?? INK.plain));

/** From light to dark as cover grows, so that they differ without their hues. */
export const COVER_INK: Record<CoverRuling['cover'], string> = {
  unobstructed: '#ffe566',
  'in-cover': '#ff9248',
  obstructed: '#a86bf0',
  'no-sight': '#16224a',
};

const stripes = (degrees: number) => `repeating-linear-gradient(${degrees}deg, #000a 0 1px, transparent 1px 5px)`;

/** CSS backgrounds for a legend, with the hatching that the terrain's material gives the sight field. */
export const COVER_SWATCH: typeof COVER_INK = {
  unobstructed: COVER_INK.unobstructed,
  'in-cover': `${stripes(45)}, ${COVER_INK['in-cover']}`,
  obstructed: `${stripes(45)}, ${stripes(-45)}, ${COVER_INK.obstructed}`,
  'no-sight': `radial-gradient(#fffa 1px, transparent 1.4px) 0 0 / 5px 5px, ${COVER_INK['no-sight']}`,
};

/** Overlays are drawn over terrain and under miniatures; rulers and effects over everything. */
export const ORDER = {
  air: 0.5,
  fills: 1,
  lines: 2,
  miniatures: 5,
  hiddenParts: 6,
  target: 7,
  ghosts: 8,
  rulers: 10,
  effects: 14,
};
