// Brings a checkout up to date. It runs before anything is installed, so it may use nothing but Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exclusively } from './lock.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

const SHARED_SOURCES = [
  'shared',
  'models',
  'maps',
  'vite.config.ts',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];
const BUILDS = {
  server: { sources: ['server', ...SHARED_SOURCES], args: ['build', '--ssr'] },
  client: { sources: ['client', ...SHARED_SOURCES], args: ['build'] },
};

const COMPILER_HELP = `SQLite's binding (better-sqlite3) has no ready-made build for this machine, and could not be compiled.
Install a compiler, then try again:
  Debian, Ubuntu   sudo apt install python3 make g++
  Fedora           sudo dnf install python3 make gcc-c++
  macOS            xcode-select --install
  Windows          Python 3, and Visual Studio Build Tools with "Desktop development with C++"`;

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Its output goes to standard error, so that `--json` stays clean. @param {string} command @param {string[]} args */
export const succeeds = (command, args, env = process.env) =>
  spawnSync(command, args, { cwd: root, env, stdio: ['ignore', 2, 2] }).status === 0;

/** @param {string} name @param {string} file */
export const scriptOf = (name, file) => join(root, 'node_modules', name, file);

/** @param {string} path @returns {string[]} */
function describeFiles(path) {
  // An editor's lock file is often a link to nothing.
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
}

/** Does the work unless the stamp shows it was done for these inputs. @param {string} stamp @param {string} inputs @param {() => void} work */
function whenStale(stamp, inputs, work) {
  const file = join(root, stamp);
  const hash = createHash('sha256').update(inputs).digest('hex');
  const isDone = () => existsSync(file) && readFileSync(file, 'utf8') === hash;
  if (isDone()) return;
  // Of two commands started together, the second waits and then finds the work done.
  exclusively(join(root, 'dist', '.preparing'), () => {
    if (isDone()) return;
    // Work that fails half-way must not pass for done if the inputs are then put back.
    rmSync(file, { force: true });
    work();
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, hash);
  });
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Sortie needs Node.js 20.19 or newer; this is ${process.version}.`);
}

/** npm is a batch file on Windows, which only a shell can start. @param {string} command */
function npm(command) {
  const { status, stderr } = spawnSync(`npm ${command}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 'pipe'],
    // A compiler can say more than the default megabyte, at which npm would be killed.
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  const output = String(stderr);
  fail(`${output}\n${/node-gyp|gyp ERR/.test(output) ? COMPILER_HELP : 'The install failed; npm says why above.'}`);
}

function sqliteLoads() {
  const probe = "new (require('better-sqlite3'))(':memory:').close()";
  return spawnSync(process.execPath, ['-e', probe], { cwd: root }).status === 0;
}

/** Whether npm's own record of node_modules has every package that the lockfile needs, at the same version. */
function matchesLockfile() {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  /** @param {string} file @returns {Record<string, { version: string, optional?: boolean }>} */
  const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

export function install() {
  checkNode();
  const inputs = `${readFileSync(join(root, 'package-lock.json'))} ${process.versions.modules}`;
  whenStale('node_modules/.sortie-installed', inputs, () => {
    if (!matchesLockfile()) {
      console.error('Installing packages. This takes a few minutes if SQLite has to be compiled.');
      npm('ci --include=dev');
    }
    if (!sqliteLoads()) npm('rebuild better-sqlite3 --ignore-scripts=false');
    if (!sqliteLoads()) fail(COMPILER_HELP);
  });
}

/** Installs and builds whatever is missing or stale. @param {(keyof typeof BUILDS)[]} parts */
export function prepare(parts = ['server', 'client']) {
  install();
  for (const part of parts) {
    const { sources, args } = BUILDS[part];
    const inputs = sources.flatMap((source) => describeFiles(join(root, source))).join('\n');
    whenStale(`dist/${part}/.built`, inputs, () => {
      console.error(`Building the ${part}.`);
      const vite = [scriptOf('vite', 'bin/vite.js'), ...args, '--logLevel', 'warn'];
      // Under any other NODE_ENV, such as a test runner's, Vite would bundle React's development build.
      const env = { ...process.env, NODE_ENV: 'production' };
      if (!succeeds(process.execPath, vite, env)) fail(`The ${part} could not be built.`);
    });
  }
}
