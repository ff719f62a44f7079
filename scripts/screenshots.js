// Makes the pictures in the README and on the home page: `npm run screenshots`.
import { findBrowser } from './browser.js';
import { loadBundled } from './bundle.js';
import { prepare, root } from './checkout.js';

prepare();
process.chdir(root);
process.env.SORTIE_BROWSER = await findBrowser();
await loadBundled('test/screenshots/readme.ts');
