import type { CopyId } from '#shared/cards/copy';
import type { Selection } from '#shared/cards/prompts';
import { range } from '#shared/engine/collections';
import type { Random } from '../bot';

export function pickedAtRandom({ among, least, most }: Selection, luck: Random): CopyId[] {
  const left = among.map(({ id }) => id);
  const count = least + Math.floor(luck() * (most - least + 1));
  return range(count).flatMap(() => left.splice(Math.floor(luck() * left.length), 1));
}
