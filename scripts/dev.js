// Serves the client with hot reloading, and restarts the server whenever its code or the content changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { install, root } from './checkout.js';

install();
process.chdir(root);
const { build, createServer } = await import('vite');

const port = process.env.SORTIE_PORT ?? '7979';
// Beside the real build, and at the same depth, so that neither spoils the other.
const outDir = join(root, 'dist', 'dev-server');

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;
let restarts = Promise.resolve();

async function restart() {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
  const serve = [join(outDir, 'cli.js'), 'serve', '--port', port];
  server = spawn(process.execPath, serve, { stdio: ['ignore', 'ignore', 'inherit'] });
}

const watcher = await build({ logLevel: 'warn', build: { ssr: true, outDir, watch: {} } });
if ('on' in watcher) {
  watcher.on('event', ({ code }) => {
    if (code === 'BUNDLE_END') restarts = restarts.then(restart);
  });
}

const target = `http://127.0.0.1:${port}`;
const pages = await createServer({ server: { proxy: { '/api': target, '/socket': { target, ws: true } } } });
await pages.listen();
pages.printUrls();

process.on('exit', () => server?.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
