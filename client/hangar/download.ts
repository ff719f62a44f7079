import type { HangarFile } from '#shared/formats/hangar-file';
import { LARGEST_ITEM, type ItemFile } from '#shared/protocol/hangar';

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

export function download(title: string, file: ItemFile | (Omit<HangarFile, 'files'> & { files: ItemFile[] })): void {
  const indented = new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' });
  // Indenting must not take a file past the size that can be read back.
  const blob = indented.size > LARGEST_ITEM ? new Blob([JSON.stringify(file)], { type: indented.type }) : indented;
  const href = URL.createObjectURL(blob);
  const name = title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'sortie';
  Object.assign(document.createElement('a'), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
