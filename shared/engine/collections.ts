export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function range(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length + 1 <= count) numbers.push(numbers.length);
  return numbers;
}

export const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

/** Highest score first. Ties keep their order, and each score is worked out once. */
export function rankedBy<T>(items: readonly T[], score: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

export const bestBy = <T>(items: readonly T[], score: (item: T) => number): T | undefined => rankedBy(items, score)[0];

/** Remembers a result for as long as its argument lives. The argument must never change. */
export function cachedByIdentity<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = work(key);
    results.set(key, result);
    return result;
  };
}
