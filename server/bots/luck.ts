import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { rankedBy } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { Random } from './bot';

/** Each hash gives eight numbers, and is then hashed again. */
export function seededRandom(seed: string): Random {
  let digest: Uint8Array = utf8ToBytes(seed);
  let offset = Infinity;
  return () => {
    if (offset >= digest.length) [digest, offset] = [sha256(digest), 0];
    const word = new DataView(digest.buffer, digest.byteOffset).getUint32(offset);
    offset += 4;
    return word / 2 ** 32;
  };
}

export const between = (random: Random, least: number, most: number): number => least + random() * (most - least);

export const oneOf = <T>(random: Random, items: readonly T[]): T =>
  present(items[Math.floor(random() * items.length)], 'something to pick');

export const shuffled = <T>(random: Random, items: readonly T[]): T[] => rankedBy(items, random);
