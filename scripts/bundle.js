import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './checkout.js';

/**
 * Imports a TypeScript file, bundled as the server is. Vite's module runner would turn every use of an import into a
 * call of a getter, which in a benchmark slows our side and not the baseline's.
 * @param {string} file
 */
export async function loadBundled(file) {
  const { build } = await import('vite');
  const name = basename(file, '.ts');
  const outDir = join(root, 'dist', 'tools', name);
  await build({ root, configFile: false, logLevel: 'error', build: { ssr: file, outDir, target: 'node20' } });
  return import(pathToFileURL(join(outDir, `${name}.js`)).href);
}
