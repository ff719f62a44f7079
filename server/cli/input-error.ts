import { isRefusal, type Refusal } from '#shared/engine/refusal';

/** The call was well formed, but what it names cannot be used. It is printed as a plain sentence, with exit code 1. */
export class InputError extends Error {}

/** Turns a refusal into an InputError, which opens with the name of its source if one is given. */
export function usable<T>(value: T | Refusal, source?: string): T {
  if (isRefusal(value)) throw new InputError(source ? `${source}: ${value.refused}` : value.refused);
  return value;
}
