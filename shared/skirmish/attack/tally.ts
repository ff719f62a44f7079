import type { Chance } from '../../engine/chance';

/** What counted among the dice so far, in a form that lets equal results merge, and the rerolls still in hand. */
export interface Tally<Kept> {
  kept: Kept;
  rerolls: number;
}

/**
 * Adds one die, whose result is null if it fails.
 * Dice come easiest first, so rerolling each failure while rerolls last rerolls the easiest.
 */
export function withDie<Kept, Result>(
  tally: Tally<Kept>,
  first: Chance<Result | null>,
  again: Chance<Result | null>,
  adding: (kept: Kept, result: Result) => Kept,
): Chance<Tally<Kept>> {
  const keeping = (result: Result | null, rerolls: number): Tally<Kept> => ({
    kept: result === null ? tally.kept : adding(tally.kept, result),
    rerolls,
  });
  return first.flatMap(({ value: result, p }) =>
    result === null && tally.rerolls > 0
      ? again.map((second) => ({ value: keeping(second.value, tally.rerolls - 1), p: p * second.p }))
      : { value: keeping(result, tally.rerolls), p },
  );
}
