import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export interface Dice {
  roll(count: number): number[];
}

export interface DiceStream extends Dice {
  /** How many dice have been drawn since the match began. */
  readonly position: number;
}

/** 252 is the largest multiple of six that fits in a byte; using higher bytes would favour low faces. */
const UNBIASED_BYTES = 252;

function faceAt(seed: string, position: number): number {
  for (let digest = sha256(utf8ToBytes(`${seed}:${position}`)); ; digest = sha256(digest)) {
    const byte = digest.find((candidate) => candidate < UNBIASED_BYTES);
    if (byte !== undefined) return (byte % 6) + 1;
  }
}

export function diceStream(seed: string, start = 0): DiceStream {
  let position = start;
  return {
    roll: (count) => Array.from({ length: count }, () => faceAt(seed, position++)),
    get position() {
      return position;
    },
  };
}

export const hashOfSeed = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));
