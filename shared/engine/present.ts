/** Unwraps a lookup that only a bug can make fail. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Expected to find ${what}.`);
  return value;
}
