const inKeyOrder = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON that does not depend on the order of keys. */
export const canonical = (value: unknown): string => JSON.stringify(value, inKeyOrder);

export const isSame = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);
