import { recall, remember } from './remembered';

/** Over plain http there is no randomUUID, but getRandomValues is always there. */
const freshKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const adoptKey = (key: string): void => remember('key', key);

/** The secret that holds this browser's seats. There are no accounts. */
export function playerKey(): string {
  const key = recall('key') ?? freshKey();
  adoptKey(key);
  return key;
}

export const playerName = (): string | undefined => recall('name') || undefined;

export const keepName = (name: string): void => remember('name', name.trim());

/** Secrets travel in the fragment, which a browser never sends to a server or in a referrer. */
export const secretInLink = (name: string): string | undefined =>
  new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
