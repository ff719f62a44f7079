// Bots play over real sockets while the server is killed again and again: `npm run soak [-- --kills N --json]`.
import { parseArgs } from 'node:util';
import { loadBundled } from './bundle.js';
import { fail, prepare, root } from './checkout.js';

const USAGE = 'Usage: npm run soak [-- --kills N --seed TEXT --json]';

function settings() {
  try {
    const { values } = parseArgs({
      options: {
        kills: { type: 'string', default: '100' },
        seed: { type: 'string', default: 'soak' },
        json: { type: 'boolean' },
        help: { type: 'boolean' },
      },
    });
    if (/^\d{1,5}$/.test(values.kills)) return values;
  } catch {
    // The usage says it better.
  }
  console.error(USAGE);
  return process.exit(2);
}

const { kills, seed, json, help } = settings();
if (help) {
  console.log(USAGE);
  process.exit(0);
}

prepare(['server']);
process.chdir(root);
/** @type {{ run(kills: number, seed: string): Promise<{ faults: string[], unfinished: number }> }} */
const { run } = await loadBundled('test/soak/main.ts');
const report = await run(Number(kills), seed).catch((error) => fail(error.message));
const lines = Object.entries(report).map(([key, value]) => `${key.padEnd(14)}${JSON.stringify(value)}`);
console.log(json ? JSON.stringify(report) : lines.join('\n'));
process.exit(report.faults.length + report.unfinished === 0 ? 0 : 1);
