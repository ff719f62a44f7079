import type { Terms } from './terms';

const MILLIMETRES_PER_INCH = 25.4;
const MICRO_HEIGHTS = 0.36;

type Scaled = Pick<Terms, 'options'>;

export const baseRadius = ({ options }: Scaled): number => (options.microScale ? 40 : 120) / MILLIMETRES_PER_INCH / 2;

export const heightAtScale = ({ options }: Scaled, inches: number): number =>
  options.microScale ? inches * MICRO_HEIGHTS : inches;

export const suitHeight = (terms: Scaled): number => heightAtScale(terms, 5);

/** For every distance but a weapon's range, Move and Boost (option.micro-scale). */
export const distanceAtScale = ({ options }: Scaled, inches: number): number =>
  options.microScale ? Math.floor(inches / 2) : inches;
