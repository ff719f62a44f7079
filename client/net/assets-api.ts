import { type Asset, assetPath, LARGEST_UPLOAD, MOST_UPLOAD_FILES, type Uploaded } from '#shared/protocol/assets';
import { call, checkPassword, credentials, failureOf, Rejection } from './api';

const UNREACHABLE = 'The server cannot be reached. Check that it is running, and try again.';

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e5) / 10} MB`;

function refusalOf(files: File[]): string | null {
  const [empty, bytes] = [files.find(({ size }) => size === 0), files.reduce((total, { size }) => total + size, 0)];
  if (files.length === 0) return 'There is no model or picture in that.';
  if (files.length > MOST_UPLOAD_FILES) return `That is ${files.length} files, and the limit is ${MOST_UPLOAD_FILES}.`;
  if (empty) return `${empty.name} is empty.`;
  if (bytes > LARGEST_UPLOAD) return `That is ${megabytes(bytes)}, and the limit is ${megabytes(LARGEST_UPLOAD)}.`;
  return null;
}

interface Sending {
  /** Of a card. It is kept off the player's list. */
  isScan?: boolean;
  /** The share that has been sent. At 1 the server is converting it. */
  onProgress?: (sent: number) => void;
  signal?: AbortSignal;
}

/** Gives the upload, or the seconds to wait if a scan has met a limit on rate. */
function send(files: File[], { isScan, onProgress, signal }: Sending): Promise<Uploaded | number> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const form = new FormData();
    for (const file of files) form.append('file', file, file.name);

    // Unlike fetch, it tells how much has gone.
    const request = new XMLHttpRequest();
    request.open('POST', isScan ? '/api/assets/scans' : '/api/assets');
    for (const [name, value] of Object.entries(credentials())) request.setRequestHeader(name, value);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total && loaded / total);
    request.upload.onload = () => onProgress?.(1);
    request.onerror = () => reject(new Error(UNREACHABLE));
    request.onabort = () => reject(signal?.reason);
    request.onload = () => {
      const { status, response } = request;
      if (status < 300 && response) return resolve(response as Uploaded);
      if (isScan && status === 429) return resolve(Number(request.getResponseHeader('retry-after')) || 1);
      const reason = response?.error ?? `The upload was turned away with status ${status}.`;
      reject(failureOf(status, reason));
    };
    signal?.addEventListener('abort', () => request.abort());
    request.send(form);
  });
}

/** One model with its side files, or one picture. What is empty or too large is refused unsent. */
export async function upload(files: File[], sending: Sending = {}): Promise<Uploaded> {
  const refusal = refusalOf(files);
  if (refusal) throw new Rejection(refusal);
  await checkPassword();
  for (;;) {
    const answer = await send(files, sending);
    if (typeof answer !== 'number') return answer;
    // Scans come by the thousand, and the batch should not have to start again.
    await new Promise((resolve) => setTimeout(resolve, answer * 1000));
  }
}

export const myAssets = (): Promise<Asset[]> => call<Asset[]>('/assets');

async function answered(hash: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(assetPath(hash), init).catch(() => null);
  if (!response || response.status >= 500) throw new Error(UNREACHABLE);
  if (response.status === 429) throw new Error((await response.json()).error);
  if (!response.ok) throw new Rejection('That upload is not on this server.');
  return response;
}

export const fetchAsset = async (hash: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await (await answered(hash)).arrayBuffer());

/** Takes it off the player's list. What uses it keeps it. */
export async function forgetAsset(hash: string): Promise<void> {
  await answered(hash, { method: 'DELETE', headers: credentials() });
}
