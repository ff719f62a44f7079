// Freezes a database and a match file of the present formats into test/saves: `node scripts/freeze-saves.js`.
import { loadBundled } from './bundle.js';
import { fail, install, root } from './checkout.js';

install();
process.chdir(root);
await loadBundled('test/saves/freeze.ts').catch((error) => fail(error.message));
