// npm's `prepare`, the one script that runs both for `npm pack` and for an install from a git URL.
import { resolve } from 'node:path';
import { fail, prepare, root } from './checkout.js';

const { npm_command: command, npm_config_local_prefix: project = '', npm_config_global: isGlobal } = process.env;

// It also runs when a checkout installs its own packages. That needs no build, and `prepare()` may be what asked for it.
const isOwnInstall = command !== 'pack' && command !== 'publish' && resolve(project) === resolve(root);

// Given -g and a git URL, npm links to a clone that it then deletes, and reports success.
if (isOwnInstall && isGlobal === 'true' && root.includes('git-clone')) {
  fail('npm cannot install a git URL with -g. Use --prefix FOLDER instead, or install a tarball from `npm pack`.');
}

if (!isOwnInstall) prepare();
