// Runs one benchmark from test/bench: `npm run -s bench -- NAME [--json]`.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from './browser.js';
import { loadBundled } from './bundle.js';
import { fail, install, prepare, root } from './checkout.js';

/** @typedef {{ ours: number, baseline: number, unit: string } & Record<string, unknown>} Figures */

const BENCHMARKS = join(root, 'test', 'bench');

const names = readdirSync(BENCHMARKS).flatMap((file) => (file.endsWith('.ts') ? [file.slice(0, -3)] : []));
const given = process.argv.slice(2);
const [name, ...unknown] = given.filter((word) => word !== '--json');
const usage = `Usage: npm run -s bench -- NAME [--json]\nThe benchmarks are: ${names.join(', ')}.`;
if (given.includes('--help')) {
  console.log(usage);
  process.exit(0);
}
if (!name || !names.includes(name) || unknown.length > 0) {
  console.error(usage);
  process.exit(2);
}

install();
/** @type {{ measure(): Promise<Figures>, needsBrowser?: boolean, needsServer?: boolean }} */
const { measure, needsBrowser, needsServer } = await loadBundled(join(BENCHMARKS, `${name}.ts`));
process.chdir(root);
if (needsServer) prepare(['server']);
if (needsBrowser) {
  prepare();
  process.env.SORTIE_BROWSER = await findBrowser();
}
const { ours, baseline, unit, ...more } = await measure().catch((error) => fail(error.message));
const figures = { ours, baseline, unit, ratio: Number((ours / baseline).toPrecision(4)), ...more };
const lines = Object.entries(figures).map(([key, value]) => `${key.padEnd(19)}${JSON.stringify(value)}`);
console.log(given.includes('--json') ? JSON.stringify(figures) : lines.join('\n'));
