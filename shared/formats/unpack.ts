import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strFromU8, strToU8 } from 'fflate';
import { sum } from '../engine/collections';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import { type Bundled, LARGEST_TEXT, usesIn } from './bundle';
import { isRecord, type Json } from './read-file';

export interface Unpacked {
  /** By hash: those that are used, and sound. */
  assets: Map<string, Uint8Array>;
  problems: string[];
  warnings: string[];
}

/** A file with its assets taken off. */
interface Parcel extends Omit<Json, 'length'> {
  assetsFor(files: Bundled[]): Unpacked;
}

/** A GLB and a WebP both open by saying how long they are. */
function statedLength(bytes: Uint8Array): number {
  if (bytes.length < 12) return 0;
  const [magic, view] = [strFromU8(bytes.subarray(0, 4), true), new DataView(bytes.buffer, bytes.byteOffset)];
  if (magic === 'glTF') return view.getUint32(8, true);
  return magic === 'RIFF' ? view.getUint32(4, true) + 8 : 0;
}

function decoded(text: string): Uint8Array | undefined {
  try {
    // Cut anywhere, base64 can still be read as far as it goes.
    return strToU8(atob(text.length % 4 === 1 && !/\s/.test(text) ? text.slice(0, -1) : text), true);
  } catch {
    return undefined;
  }
}

function assetFrom(text: unknown, hash: string): Uint8Array | Refusal {
  if (text === undefined) return refuse('is missing from the file');
  const bytes = typeof text === 'string' && decoded(text);
  if (!bytes) return refuse('is damaged: it is not base64');
  if (bytes.length === 0) return refuse('is empty');
  if (bytesToHex(sha256(bytes)) === hash) return bytes;
  const length = statedLength(bytes);
  return refuse(
    length > bytes.length ? `is cut off after ${bytes.length} of ${length} bytes` : 'does not match its hash',
  );
}

function assetsFor(files: Bundled[], packed: Record<string, unknown> | undefined): Unpacked {
  const found: Unpacked = { assets: new Map(), problems: [], warnings: [] };
  for (const [hash, use] of usesIn(files)) {
    const [asset, named] = [packed && assetFrom(packed[hash], hash), `${use} (${hash.slice(0, 8)}…)`];
    if (!asset) found.warnings.push(`${named} is not in the file, and shows only on a server that already has it.`);
    else if (isRefusal(asset)) found.problems.push(`${named} ${asset.refused}.`);
    else found.assets.set(hash, asset);
  }
  return found;
}

export function unpack({ value, length, lineOf }: Json): Parcel | Refusal {
  const { assets, ...file } = isRecord(value) ? value : {};
  if (assets !== undefined && !isRecord(assets))
    return refuse(`Line ${lineOf(['assets'])}: "assets" should be an object that gives base64 text for each hash.`);
  const packed = sum(Object.values(assets ?? {}).map((text) => (typeof text === 'string' ? text.length : 0)));
  if (length - packed > LARGEST_TEXT)
    return refuse(`Apart from any models and pictures, the file is over the limit of ${LARGEST_TEXT / 1e6} MB.`);
  return { value: file, lineOf, assetsFor: (files) => assetsFor(files, assets) };
}
