import { assetsIn, writeBundle } from '#shared/formats/bundle';
import type { HangarFile } from '#shared/formats/hangar-file';
import type { ItemFile } from '#shared/protocol/hangar';
import { counted } from '#shared/skirmish/figures';
import { fetchAsset } from '../net/assets-api';
import { download } from './download';
import { notify } from './state';

/** Downloads one file, with its models and pictures inside. One that cannot be fetched is left out. */
export async function exportFile(title: string, file: ItemFile | HangarFile): Promise<void> {
  const hashes = assetsIn(file);
  const assets = new Map<string, Uint8Array>();
  for (const hash of hashes) {
    const bytes = await fetchAsset(hash).catch(() => undefined);
    if (bytes) assets.set(hash, new Uint8Array(bytes));
  }
  download(title, writeBundle(file, assets));
  const missing = hashes.length - assets.size;
  if (missing > 0) notify(`“${title}” was exported without ${counted(missing, 'upload')} that the server did not send.`);
}
