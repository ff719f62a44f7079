import { GRAIN } from '../geometry/measure';

/** Adds decimals until the figure no longer looks as if it sat on, or across, a line that a ruling turns on. */
function honestly(value: number, fewest: number, misleads: (shown: number) => boolean): string {
  let digits = fewest;
  while (digits < 4 && misleads(Number(value.toFixed(digits)))) digits++;
  return String(Number(value.toFixed(digits)));
}

/** Every limit in the game is a whole or half inch, so 12.004 is never shown as 12. */
export const inches = (value: number): string =>
  honestly(value, 1, (shown) => Number.isInteger(shown * 2) && Math.abs(shown - value) > GRAIN);

export const degrees = (value: number): string =>
  `${honestly(value, 0, (shown) => shown % 30 === 0 && Math.abs(shown - value) > 0.005)}°`;

const COVER_LINES = [0, 100 / 3, 200 / 3, 100];

/** Never rounds onto 0% or 100%, nor across a cover band. */
export function percent(share: number): string {
  const value = Math.round(share * 1e11) / 1e9;
  const misleads = (shown: number) => COVER_LINES.some((line) => Math.sign(shown - line) !== Math.sign(value - line));
  return `${honestly(value, 0, misleads)}%`;
}

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
