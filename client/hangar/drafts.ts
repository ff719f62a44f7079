import type { Save } from '#shared/protocol/hangar';
import { playerKey } from '../net/identity';

// Each edit is in localStorage until the server has it, so a tab that is closed meanwhile loses nothing.

const prefix = () => `sortie.draft.${playerKey().slice(0, 12)}.`;

const nameOf = ({ writer, id }: Save) => `${prefix()}${writer}.${id}`;

/** A browser may withhold its storage, or have it full. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const read = (name: string) => attempt(() => JSON.parse(localStorage.getItem(name) ?? '') as Save);

/** It takes the place of the same tab's last draft of the item. False if the browser has no room for it. */
export function keepDraft(save: Save): boolean {
  try {
    localStorage.setItem(nameOf(save), JSON.stringify(save));
    return true;
  } catch {
    attempt(() => localStorage.removeItem(nameOf(save)));
    return false;
  }
}

/** Leaves alone a later edit by the same tab. */
export function dropDraft(save: Save): void {
  if (read(nameOf(save))?.serial === save.serial) attempt(() => localStorage.removeItem(nameOf(save)));
}

export const draftsLeft = (): Save[] =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((name) => name.startsWith(prefix()))
    .flatMap((name) => read(name) ?? []);
