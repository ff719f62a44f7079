import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MatchRecord } from '#shared/engine/record';
import { writeMatch } from '#shared/formats/write-match';
import { InputError } from './input-error';
import { causeOf } from './named-file';

/** Enough of a file's hash to tell two runs apart, so that one does not write over the other. */
const HASH_DIGITS = 8;

/** Makes the folder at once, so that no game is played for nothing. Returns the function that saves into it. */
export function matchFolder(folder: string, games: number): (number: number, record: MatchRecord) => void {
  function orExplain(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw new InputError(`Matches cannot be saved in ${folder}: ${causeOf(error as NodeJS.ErrnoException)}.`);
    }
  }
  orExplain(() => mkdirSync(folder, { recursive: true }));
  return (number, record) => {
    const text = writeMatch(record);
    const name = `game-${String(number).padStart(String(games).length, '0')}-${createHash('sha256').update(text).digest('hex').slice(0, HASH_DIGITS)}.json`;
    orExplain(() => writeFileSync(join(folder, name), text));
  };
}
