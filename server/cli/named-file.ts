import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { LARGEST_FILE, readFile, type FileSchema } from '#shared/formats/read-file';
import { usable } from './input-error';

const CAUSES: Record<string, string> = {
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder should',
  EEXIST: 'a file stands where a folder should',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
};

export const causeOf = ({ code = '', message }: NodeJS.ErrnoException): string => CAUSES[code] ?? message;

/** Stops one byte past the limit, so that a huge file or an endless pipe is refused without being held. */
export const bytesOf = (path: string, limit: number, ifMissing: string): Promise<Uint8Array | Refusal> =>
  buffer(createReadStream(path, { end: limit })).catch((error: NodeJS.ErrnoException) =>
    refuse(
      error.code === 'ENOENT' || error.code === 'ENOTDIR' ? ifMissing : `${path} cannot be read: ${causeOf(error)}.`,
    ),
  );

/** One of the things that come with Sortie, by name, or else the file at that path. */
export async function namedOrFile<T>(name: string, shipped: ReadonlyMap<string, T>, schema: FileSchema<T>): Promise<T> {
  const known = shipped.get(name);
  if (known) return known;
  const kind = schema.shape.format.value.replace('sortie/', '');
  const missing = `There is no file or ${kind} called "${name}". Sortie comes with: ${[...shipped.keys()].join(', ')}.`;
  return usable(readFile(usable(await bytesOf(name, LARGEST_FILE, missing)), schema), name);
}
