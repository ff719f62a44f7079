import { assetsIn, LARGEST_BUNDLE, writeBundle, type Bundled } from '#shared/formats/bundle';
import { counted } from '#shared/skirmish/figures';
import { fetchAsset } from '../net/assets-api';
import { download } from './download';
import { notify } from './state';

/** Downloads one file, with its models and pictures inside. One that cannot be fetched is left out. */
export async function exportFile(title: string, file: Bundled): Promise<void> {
  const hashes = assetsIn(file);
  const assets = new Map<string, Uint8Array>();
  for (const hash of hashes) {
    const bytes = await fetchAsset(hash).catch(() => undefined);
    if (bytes) assets.set(hash, bytes);
  }
  const json = writeBundle(file, assets);
  download(title, json);
  if (json.length > LARGEST_BUNDLE) {
    notify(`“${title}” is over ${LARGEST_BUNDLE / 1e6} MB, the most that can be imported. Export it in smaller parts.`);
  }
  const missing = hashes.length - assets.size;
  if (missing > 0)
    notify(`“${title}” was exported without ${counted(missing, 'upload')} that the server did not send.`);
}
