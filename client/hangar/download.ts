/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

export function downloadJson(title: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  const download = `${title.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'sortie'}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
