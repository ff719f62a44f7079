import type { Terms } from './terms';

const MILLIMETRES_PER_INCH = 25.4;
const MICRO_HEIGHTS = 0.36;

type Scaled = Pick<Terms, 'options'>;

export const SUIT_BASE = 120;

/** Of a base that is so many millimetres across at full scale (option.micro-scale). */
export function baseRadius({ options }: Scaled, base = SUIT_BASE): number {
  const micro = base > SUIT_BASE ? 60 : 40;
  return (options.microScale ? micro : base) / MILLIMETRES_PER_INCH / 2;
}

export const heightAtScale = ({ options }: Scaled, inches: number): number =>
  options.microScale ? inches * MICRO_HEIGHTS : inches;

export const suitHeight = (terms: Scaled): number => heightAtScale(terms, 5);

/** For every distance but a weapon's range, Move and Boost (option.micro-scale). */
export const distanceAtScale = ({ options }: Scaled, inches: number): number =>
  options.microScale ? Math.floor(inches / 2) : inches;
