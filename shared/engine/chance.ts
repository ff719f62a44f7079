/** Exact probabilities over outcomes that are plain JSON. */
export type Chance<T> = { value: T; p: number }[];

export const certainly = <T>(value: T): Chance<T> => [{ value, p: 1 }];

export const evenly = <T>(values: readonly T[]): Chance<T> => values.map((value) => ({ value, p: 1 / values.length }));

export const D6: Chance<number> = evenly([1, 2, 3, 4, 5, 6]);

/** Follows each outcome with another chance event, and merges the results that are equal. */
export function followedBy<T, U>(chance: Chance<T>, next: (value: T) => Chance<U>): Chance<U> {
  const merged = new Map<unknown, { value: U; p: number }>();
  for (const before of chance) {
    for (const { value, p } of next(before.value)) {
      const key = typeof value === 'number' ? value : JSON.stringify(value);
      const entry = merged.get(key) ?? { value, p: 0 };
      entry.p += before.p * p;
      merged.set(key, entry);
    }
  }
  return [...merged.values()];
}

export const readAs = <T, U>(chance: Chance<T>, read: (value: T) => U): Chance<U> =>
  followedBy(chance, (value) => certainly(read(value)));

export const expected = <T>(chance: Chance<T>, worth: (value: T) => number): number =>
  chance.reduce((total, { value, p }) => total + p * worth(value), 0);
