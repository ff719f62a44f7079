/** Why something may not be done, in words fit to show a player. */
export interface Refusal {
  refused: string;
}

export const refuse = (reason: string): Refusal => ({ refused: reason });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'refused' in value;

/** All the values, or the first refusal among them. */
export const allOrRefusal = <T>(results: (T | Refusal)[]): T[] | Refusal => results.find(isRefusal) ?? (results as T[]);
