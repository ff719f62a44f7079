export type Memo<T, Key = string> = (key: Key, work: () => T) => T;

/** Remembers results by key, and starts afresh once it holds too many. */
export function memo<T, Key = string>(most = Infinity): Memo<T, Key> {
  const results = new Map<Key, T>();
  return (key, work) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    if (results.size >= most) results.clear();
    const result = work();
    results.set(key, result);
    return result;
  };
}
