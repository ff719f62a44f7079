// Serves the client with hot reloading, and restarts the server whenever its code or the content changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { install, root } from './checkout.js';

install();
process.chdir(root);
// Building the server would otherwise set this to production, which turns React's hot reloading off.
process.env.NODE_ENV = 'development';
const { build, createServer } = await import('vite');

const port = process.env.SORTIE_PORT ?? '7979';
// Beside the real build, and at the same depth, so that neither spoils the other.
const outDir = join(root, 'dist', 'dev-server');

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;
let restarts = Promise.resolve();

process.on('exit', () => server?.kill());
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());

/** Resolves once the new server is listening, or has said why it cannot. */
async function restart() {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
  const serve = [join(outDir, 'cli.js'), 'serve', '--host', '127.0.0.1', '--port', port];
  const started = spawn(process.execPath, serve, { stdio: ['ignore', 'pipe', 'inherit'] });
  server = started;
  await Promise.race([once(started.stdout, 'data'), once(started, 'exit')]);
}

const watcher = await build({ logLevel: 'warn', build: { ssr: true, outDir, watch: {} } });
await new Promise((firstTry) => {
  if (!('on' in watcher)) throw new Error('Vite is not watching the server.');
  watcher.on('event', ({ code }) => {
    if (code === 'BUNDLE_END') restarts = restarts.then(restart);
    if (code === 'BUNDLE_END' || code === 'ERROR') firstTry(restarts);
  });
});

const target = `http://127.0.0.1:${port}`;
const pages = await createServer({ server: { proxy: { '/api': target, '/socket': { target, ws: true } } } });
await pages.listen();
pages.printUrls();
