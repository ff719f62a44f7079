import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { LONGEST_NAME } from '../fields';
import { RESERVED_WEAPON_IDS } from '../weapon';

const LONGEST_SLUG = 34;

export const digestOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** It outlasts a change of name or figures in the file. No stock id starts this way. */
export const profileId = (entry: string, faction: string): string =>
  `bs-${digestOf(`${entry} ${faction}`).slice(0, 10)}`;

/** An id for a weapon or a manual ability, which none of its fellows has. */
export function freshId(name: string, fellows: { id: string }[]): string {
  const words = name.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  const slug = words.slice(0, LONGEST_SLUG).replace(/^-|-$/g, '') || digestOf(name).slice(0, 8);
  let id = slug;
  const taken = [...RESERVED_WEAPON_IDS, ...fellows.map((fellow) => fellow.id)];
  for (let copy = 2; taken.includes(id); copy++) id = `${slug}-${copy}`;
  return id;
}

export function fitted(name: string, suffix = ''): string {
  const room = LONGEST_NAME - suffix.length;
  return `${name.length > room ? `${name.slice(0, room - 1)}…` : name || 'Unnamed'}${suffix}`;
}

/** The second of a name is "Name (2)". */
export function freshName(name: string, isTaken: (name: string) => boolean): string {
  let fresh = fitted(name);
  for (let copy = 2; isTaken(fresh); copy++) fresh = fitted(name, ` (${copy})`);
  return fresh;
}
