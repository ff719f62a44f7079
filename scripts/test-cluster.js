// Runs the storage tests on PostgreSQL, and the tests of several processes. They start their own servers on loopback.
import { spawnSync } from 'node:child_process';
import { prepare, root, scriptOf } from './checkout.js';

prepare(['server']);
const vitest = [scriptOf('vitest', 'vitest.mjs'), 'run', '--mode', 'cluster', ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, vitest, { cwd: root, stdio: 'inherit' }).status ?? 1);
