// Installs Sortie outside the checkout and plays on it: `npm run test:install [-- tarball|git]`.
import { loadBundled } from './bundle.js';
import { fail, install, root } from './checkout.js';

install();
process.chdir(root);
/** @type {{ ROUTES: Record<string, unknown>, prove(route: string): Promise<void> }} */
const { ROUTES, prove } = await loadBundled('test/install/routes.ts');
const [known, given] = [Object.keys(ROUTES), process.argv.slice(2)];
if (given.some((route) => !known.includes(route))) fail(`Usage: npm run test:install [-- ${known.join('|')}]`);

for (const route of given.length > 0 ? given : known) await prove(route).catch((error) => fail(error.stack));
