/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

export function download(title: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  const name = title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'sortie';
  Object.assign(document.createElement('a'), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
