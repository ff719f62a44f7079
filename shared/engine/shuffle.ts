import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export type Shuffle = <T>(items: readonly T[]) => T[];

/**
 * The shuffles that answer one prompt. Each item is ranked by a hash, which makes every order equally likely.
 * They draw no dice, since every die is shown; and prompts never rewind, so no shuffle comes twice.
 */
export function shuffler(seed: string, promptId: number | 'set-up'): Shuffle {
  let ranked = 0;
  const rank = () => bytesToHex(sha256(utf8ToBytes(`${seed}:shuffle:${promptId}:${ranked++}`)));
  return (items) =>
    items
      .map((item) => ({ item, rank: rank() }))
      .toSorted((a, b) => (a.rank < b.rank ? -1 : 1))
      .map(({ item }) => item);
}
