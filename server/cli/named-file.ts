import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { LARGEST_FILE, readFile, type FileSchema } from '#shared/formats/read-file';
import { InputError, usable } from './input-error';

const CAUSES: Record<string, string> = {
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENAMETOOLONG: 'the name is too long',
};

/** Stops one byte past the limit, so that a huge file or an endless pipe is refused without being held. */
const bytesOf = (path: string) => buffer(createReadStream(path, { end: LARGEST_FILE }));

/** One of the things that come with Sortie, by name, or else the file at that path. */
export async function namedOrFile<T>(name: string, shipped: ReadonlyMap<string, T>, schema: FileSchema<T>): Promise<T> {
  const known = shipped.get(name);
  if (known) return known;
  const bytes = await bytesOf(name).catch(({ code = '', message }: NodeJS.ErrnoException) => {
    if (code !== 'ENOENT' && code !== 'ENOTDIR')
      throw new InputError(`${name} cannot be read: ${CAUSES[code] ?? message}.`);
    const kind = schema.shape.format.value.replace('sortie/', '');
    throw new InputError(
      `There is no file or ${kind} called "${name}". Sortie comes with: ${[...shipped.keys()].join(', ')}.`,
    );
  });
  return usable(readFile(bytes, schema), name);
}
