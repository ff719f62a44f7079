import { Unzip, UnzipInflate } from 'fflate';
import { sum } from '../../engine/collections';
import { refuse, type Refusal } from '../../engine/refusal';

const LARGEST_UNPACKED = 16_000_000;

/** Deflate packs about a thousand to one at best, so one step unpacks to 4 MB at most. */
const STEP = 4096;
const DIRECTORY_END = [0x50, 0x4b, 5, 6];
const DIRECTORY_END_LENGTH = 22;

const DAMAGED = refuse('The archive is cut off or damaged. Download it again.');

export const isArchive = ([first, second, third = 0]: Uint8Array): boolean =>
  first === 0x50 && second === 0x4b && third < 8;

/** A whole archive ends with this record, and then a comment of up to 64 KB. */
const isWhole = (bytes: Uint8Array) =>
  bytes
    .subarray(-0xffff - DIRECTORY_END_LENGTH)
    .some(
      (_, at, tail) =>
        at + DIRECTORY_END_LENGTH <= tail.length && DIRECTORY_END.every((byte, index) => tail[at + index] === byte),
    );

const isData = (path: string) => /\.(gst|cat|ros|xml)$/i.test(path) && !path.startsWith('__MACOSX/');

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sum(chunks.map(({ length }) => length)));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** The one file inside. Its size is counted as it inflates, whatever its header says. */
export function unpack(bytes: Uint8Array): Uint8Array | Refusal {
  if (!isWhole(bytes)) return DAMAGED;
  const chunks: Uint8Array[] = [];
  let [files, size] = [0, 0];
  let fault: Refusal | undefined;
  const unzip = new Unzip((file) => {
    if (/^(xl\/workbook|content)\.xml$/.test(file.name))
      fault = refuse('The file is a spreadsheet or a document. Save it as CSV or as text, and import that.');
    if (!isData(file.name) || /^(xl\/|docProps\/|\[)/.test(file.name)) return;
    if (++files > 1) fault ??= refuse('The archive holds several BattleScribe files. Unpack it, and import those.');
    file.ondata = (error, chunk) => {
      if (error) fault ??= DAMAGED;
      else if ((size += chunk.length) <= LARGEST_UNPACKED) chunks.push(chunk);
      else fault ??= refuse(`The archive unpacks past the limit of ${LARGEST_UNPACKED / 1e6} MB.`);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && !fault; at += STEP)
      unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  } catch {
    fault ??= DAMAGED;
  }
  return fault ?? (files === 0 ? refuse('The archive holds no .gst, .cat or .ros file.') : joined(chunks));
}
