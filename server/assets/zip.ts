import { unzipSync, type UnzipFileInfo } from 'fflate';
import { MOST_UPLOAD_FILES } from '#shared/protocol/assets';
import { TOO_MANY_FILES, type Source } from './sources';
import { Unusable } from './unusable';

const DAMAGED = 'The zip is cut off, damaged or locked with a password.';

function unzip(bytes: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Uint8Array[] {
  try {
    return Object.values(unzipSync(bytes, { filter }));
  } catch (error) {
    throw error instanceof Unusable ? error : new Unusable(DAMAGED);
  }
}

const isClutter = (name: string) => name.endsWith('/') || /(^|\/)(__MACOSX\/|\._)/.test(name);

/** A file never unpacks to more than the size that the zip gives for it. */
export function filesInZip(bytes: Uint8Array): Source[] {
  const sources: Source[] = [];
  unzip(bytes, ({ name, originalSize }) => {
    if (isClutter(name)) return false;
    if (sources.length === MOST_UPLOAD_FILES) throw new Unusable(TOO_MANY_FILES);
    if (sources.some((other) => other.name === name)) throw new Unusable(DAMAGED);
    const read = () => unzip(bytes, (file) => file.name === name)[0] ?? new Uint8Array();
    sources.push({ name, size: () => originalSize, read });
    return false;
  });
  return sources;
}
