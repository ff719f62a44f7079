import { spawnSync } from 'node:child_process';
import { findBrowser } from './browser.js';
import { prepare, root, scriptOf } from './checkout.js';

prepare();
const env = { ...process.env, SORTIE_BROWSER: await findBrowser() };
const vitest = [scriptOf('vitest', 'vitest.mjs'), 'run', ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, vitest, { cwd: root, env, stdio: 'inherit' }).status ?? 1);
