import { finished } from 'node:stream';
import busboy from 'busboy';
import type { Request } from 'express';
import { sum } from '#shared/engine/collections';
import { LARGEST_UPLOAD, MOST_UPLOAD_FILES } from '#shared/protocol/assets';
import { TOO_LARGE, TOO_MANY_FILES, type SentFile } from '../assets/sources';
import { whoSent } from './callers';
import { HttpError } from './http-error';

/** The files, and the form's own lines around them. */
const LARGEST_BODY = LARGEST_UPLOAD + 1_000_000;
const AT_ONCE = { uploads: 16, bytes: 3 * LARGEST_BODY };
const FROM_ONE_ADDRESS = { uploads: 8, bytes: 2 * LARGEST_BODY };

const NOT_A_FORM = 'The upload is cut off, or is not a form with files.';

function formOf({ headers }: Request) {
  try {
    const limits = { files: MOST_UPLOAD_FILES, fields: 0 };
    return busboy({ headers, limits, preservePath: true, defParamCharset: 'utf8' });
  } catch {
    throw new HttpError(400, NOT_A_FORM);
  }
}

/** The files share one buffer, filled as they arrive, which can be handed to a thread without a copy. */
const receive = (request: Request, room: number) =>
  new Promise<SentFile[]>((resolve, reject) => {
    const [form, store] = [formOf(request), new Uint8Array(Math.min(room, LARGEST_UPLOAD))];
    const files: SentFile[] = [];
    let filled = 0;

    function fail(status: number, message: string) {
      request.unpipe(form).resume();
      reject(new HttpError(status, message));
    }

    form.on('file', (_, stream, { filename = '' }) => {
      let start: number | undefined;
      let end = 0;
      stream.on('data', (chunk: Buffer) => {
        if (filled + chunk.length > store.length) return fail(413, TOO_LARGE);
        start ??= filled;
        store.set(chunk, filled);
        end = filled += chunk.length;
      });
      stream.on('end', () => files.push({ name: filename, bytes: store.subarray(start, end) }));
      stream.on('error', () => fail(400, NOT_A_FORM));
    });
    form.on('filesLimit', () => fail(413, TOO_MANY_FILES));
    form.on('error', () => fail(400, NOT_A_FORM));
    form.on('close', () => resolve(files));
    finished(request, (error) => error && fail(400, NOT_A_FORM));
    request.pipe(form);
  });

interface Held {
  bytes: number;
  address: string | undefined;
}

const fits = (held: Held[], room: typeof AT_ONCE) =>
  held.length <= room.uploads && sum(held.map(({ bytes }) => bytes)) <= room.bytes;

/** Uploads are held in memory until they are converted, so only so many are let in at once. */
export function uploadRoom() {
  const held = new Set<Held>();

  return async function withFiles<T>(request: Request, work: (files: SentFile[]) => Promise<T>): Promise<T> {
    const upload = { bytes: Number(request.get('content-length') ?? LARGEST_BODY), address: whoSent(request).address };
    if (upload.bytes > LARGEST_BODY) throw new HttpError(413, TOO_LARGE);
    const all = [...held, upload];
    if (
      !fits(all, AT_ONCE) ||
      !fits(
        all.filter(({ address }) => address === upload.address),
        FROM_ONE_ADDRESS,
      )
    )
      throw new HttpError(503, 'The server is busy with other uploads. Try again in a minute.');
    held.add(upload);
    try {
      return await work(await receive(request, upload.bytes));
    } finally {
      held.delete(upload);
    }
  };
}
