import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { LARGEST_BUNDLE } from '#shared/formats/bundle';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { readScenarioFile } from '#shared/formats/scenario-file';
import { catalogue } from '../content';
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

/** The map or scenario at a path, given in place of the name of one that comes with Sortie. */
export async function tableAt(path: string, kind: 'map' | 'scenario'): Promise<ScenarioWithMap> {
  const shipped = [...(kind === 'map' ? catalogue.maps : catalogue.scenarios).keys()].join(', ');
  const missing = `There is no file or ${kind} called "${path}". Sortie comes with: ${shipped}.`;
  return usable(readScenarioFile(usable(await bytesOf(path, LARGEST_BUNDLE, missing)), catalogue), path).scenario;
}
