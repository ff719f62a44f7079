import { angleBetween, GRAIN, type Point, snapFacing } from '../geometry/measure';
import type { Pool } from './attack/attack';

export { counted, listed, withSign as signed } from '../engine/words';

const MOST_DECIMALS = 4;
const FINEST = 10 ** -MOST_DECIMALS;

/** Adds decimals until the figure no longer looks as if it sat on, or across, a line that a ruling turns on. */
function honestly(value: number, fewest: number, misleads: (shown: number) => boolean): string {
  let shown = value;
  for (let decimals = fewest; decimals <= MOST_DECIMALS; decimals++) {
    shown = Number(value.toFixed(decimals));
    if (!misleads(shown)) return String(shown);
  }
  // Too near the line for any rounding to nearest, so the last decimal is rounded the other way.
  return (shown + Math.sign(value - shown) * FINEST).toFixed(MOST_DECIMALS);
}

/** Every limit in the game is a whole or half inch, so 12.004 is never shown as 12. */
export const inches = (value: number): string =>
  honestly(value, 1, (shown) => Number.isInteger(shown * 2) && Math.abs(shown - value) > GRAIN);

/** Across a long table, even a thousandth of a degree takes a target out of the arc. */
export const degrees = (value: number): string =>
  `${honestly(value, 0, (shown) => shown % 30 === 0 && Math.abs(shown - value) > FINEST)}°`;

const ROUNDING_ERROR = 1e-9;

function percentBetween(lines: number[], share: number): string {
  const value = share * 100;
  // A share on a line belongs to the band below it, as the book's 33% and 66% do.
  const onLine = lines.find((line) => Math.abs(value - line) < ROUNDING_ERROR);
  if (onLine !== undefined) return `${Math.floor(onLine)}%`;
  const misleads = (shown: number) => lines.some((line) => Math.sign(shown - line) !== Math.sign(value - line));
  return `${honestly(value, 0, misleads)}%`;
}

/** A hidden share. It never rounds onto 0% or 100%, nor across a cover band. */
export const percent = (share: number): string => percentBetween([0, 100 / 3, 200 / 3, 100], share);

/** A probability. It never rounds onto impossible or certain. */
export const chance = (probability: number): string => percentBetween([0, 100], probability);

export const poolInWords = ({ dice, on }: Pool): string => (dice === 0 ? 'none' : `${dice}/${on}+`);

/** A place on the table, to the inch. */
export const spot = ({ x, z }: Point): string => `${Math.round(x)}, ${Math.round(z)}`;

/** Damage to be expected. A slim chance is never shown as none. */
export const onAverage = (damage: number): string =>
  `${damage > 0 && damage < 0.05 ? 'under 0.1' : damage.toFixed(1)} damage on average`;

/** A turn from a unit's facing, in words. */
export function turnInWords(turn: number): string {
  const angle = angleBetween(turn, 0);
  if (angle === 0 || angle === 180) return angle === 0 ? 'straight ahead' : 'straight back';
  return `${degrees(angle)} ${snapFacing(turn) < 180 ? 'left' : 'right'}`;
}
