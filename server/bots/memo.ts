export type Memo<T> = (key: string, work: () => T) => T;

/** Remembers results by key, and starts afresh once it holds too many. */
export function memo<T>(most = Infinity): Memo<T> {
  const results = new Map<string, T>();
  return (key, work) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    if (results.size >= most) results.clear();
    const result = work();
    results.set(key, result);
    return result;
  };
}
