import { refuse, type Refusal } from './refusal';

/** Finds a thing by a name that a user gave, or says which names there are. */
export const lookUp = <T>(things: ReadonlyMap<string, T>, name: string, what: string): T | Refusal =>
  things.get(name) ?? refuse(`There is no ${what} called "${name}". There are: ${[...things.keys()].join(', ')}.`);
