import { unescape } from 'node:querystring';
import { LARGEST_UPLOAD, MOST_UPLOAD_FILES } from '#shared/protocol/assets';
import { Unusable } from './unusable';

export const TOO_LARGE = `A model with its side files, or a picture, is at most ${LARGEST_UPLOAD / 1e6} MB.`;
export const TOO_MANY_FILES = `A model comes with at most ${MOST_UPLOAD_FILES} files.`;

const LONGEST_LABEL = 80;

export interface SentFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A file that is read only if it is needed. */
export interface Source {
  name: string;
  size(): number;
  read(): Uint8Array;
}

/** What a reader has besides the model's own bytes. */
export interface Surroundings {
  /** Looks only among the files that came with the model, whatever host or path the reference names. */
  find(reference: string): Uint8Array | undefined;
  warn(warning: string): void;
}

export const sourceOf = ({ name, bytes }: { name: string; bytes: Uint8Array }): Source => ({
  name,
  size: () => bytes.length,
  read: () => bytes,
});

/** A path's last part, fit to show. */
export const labelOf = (path: string): string =>
  (path.split(/[\\/]/).at(-1) ?? '').replace(/\p{Cc}/gu, '').slice(-LONGEST_LABEL) || 'upload';

const stepsBack = (path: string) =>
  path
    .trim()
    .normalize()
    .toLowerCase()
    .split(/[\\/]+/)
    .reverse();

/** Of the files with that base name, the first whose folders agree the furthest. */
function closest(sources: Source[], reference: string): Source | undefined {
  const wanted = stepsBack(reference);
  let [best, furthest] = [undefined as Source | undefined, 0];
  for (const source of sources) {
    const steps = stepsBack(source.name);
    const parting = wanted.findIndex((step, at) => step !== steps[at]);
    const agreed = parting < 0 ? wanted.length : parting;
    if (agreed > furthest) [best, furthest] = [source, agreed];
  }
  return best;
}

export const sourceCalled = (sources: Source[], reference: string): Source | undefined =>
  closest(sources, reference) ?? closest(sources, unescape(reference));

/** Reads each file once, and no more in all than an upload may hold. */
export function meteredReader(): (source: Source) => Uint8Array {
  const known = new Map<Source, Uint8Array>();
  let total = 0;
  return (source) => {
    if (!known.has(source) && (total += source.size()) > LARGEST_UPLOAD) throw new Unusable(TOO_LARGE);
    const bytes = known.get(source) ?? source.read();
    known.set(source, bytes);
    return bytes;
  };
}
