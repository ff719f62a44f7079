import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { USES } from './uses';

const PATIENCE_MS = 300_000;

/** As from a host's own shell, without the settings that `npm run` hands down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_(local_|global_)?prefix|SORTIE_.*)$/.test(name)),
);

const npm = async (cwd, ...words) =>
  (await promisify(execFile)('npm', words, { cwd, env, maxBuffer: Infinity })).stdout;

/** Each installs into the folder, and gives the path of the `sortie` command. */
export const ROUTES = {
  async tarball(folder) {
    const [{ filename }] = JSON.parse(await npm(process.cwd(), 'pack', '--json', '--pack-destination', folder));
    await npm(folder, 'install', '--global', '--prefix', folder, `./${filename}`);
    return join(folder, 'bin', 'sortie');
  },

  /** This installs what is committed. */
  async git(folder) {
    await npm(folder, 'install', '--prefix', folder, `git+${pathToFileURL(process.cwd())}`);
    return join(folder, 'node_modules', '.bin', 'sortie');
  },
};

async function step(work) {
  const began = performance.now();
  const outcome = await work();
  console.log(`  ${outcome} (${((performance.now() - began) / 1000).toFixed(1)} s)`);
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) return JSON.parse(line).url;
  throw new Error('The server did not start.');
}

async function serveAndUse(sortie, cwd) {
  const server = spawn(sortie, ['--json', '--port', '0'], { cwd, env, timeout: PATIENCE_MS, killSignal: 'SIGKILL' });
  const closed = once(server, 'close');
  const logged = [];
  createInterface(server.stderr).on('line', (line) => logged.push(line));
  try {
    const url = await addressOf(server);
    for (const use of USES) await step(() => use({ url }));
    await step(async () => {
      server.kill('SIGTERM');
      assert.deepEqual(await closed, [0, null]);
      // A bot whose worker is missing is answered for, and only the log tells.
      assert.ok(logged.every((line) => line.startsWith('{') && JSON.parse(line).level === 'info'));
      return 'stopped on SIGTERM, with no warning in its log';
    });
  } catch (error) {
    server.kill('SIGKILL');
    await closed;
    console.error(logged.join('\n'));
    throw error;
  }
}

export async function prove(route) {
  console.log(route);
  const folder = mkdtempSync(join(tmpdir(), `sortie-${route}-`));
  try {
    let sortie;
    await step(async () => {
      sortie = await ROUTES[route](folder);
      return `installed ${sortie}`;
    });
    await serveAndUse(sortie, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
