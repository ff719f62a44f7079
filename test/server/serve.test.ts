import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { Player } from '../support/player';
import { TestServer } from '../support/server';
import { expectFailure, scratchFolder, sortie } from './cli/sortie';

const scratch = scratchFolder();
const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

/** Starts Node with these arguments, and gives what it printed up to the last line of the server's greeting. */
async function launch(args, variables) {
  const child = spawn(process.execPath, args, { env: { ...process.env, ...variables } });
  // This waits for every process that shares the child's output, and so for a server that npm started.
  const closed = once(child, 'close');
  const stop = () => (child.kill('SIGTERM'), closed);
  onTestFinished(stop);
  let greeting = '';
  child.stderr.resume();
  for await (const line of createInterface(child.stdout)) {
    greeting += `${line}\n`;
    if (line.startsWith('Games are kept')) break;
  }
  child.stdout.resume();
  return { greeting, url: greeting.match(/http:\S+/)[0], stop };
}

/** npm names itself to the scripts that it runs. Failing that, it stands beside Node, or on POSIX under lib. */
const npmScript = () =>
  [
    process.env.npm_execpath,
    join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js'),
    join(dirname(process.execPath), '../lib/node_modules/npm/bin/npm-cli.js'),
  ].find((path) => path?.endsWith('npm-cli.js') && existsSync(path));

it('serves on loopback as plain `sortie`, says how to let friends in, and reads its variables', async () => {
  const data = join(scratch.path, 'new', 'セーブ data');
  const { greeting, url } = await launch(['dist/server/cli.js'], { SORTIE_PORT: '0', SORTIE_DATA: data });

  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:(?!7979$)\d+$/);
  expect(greeting).toContain('Only this computer can reach it. To let friends in, add --host 0.0.0.0');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  // Windows has no such modes.
  expect(statSync(join(data, 'sortie.db')).mode & 0o077).toBe(process.platform === 'win32' ? 0o066 : 0);
});

it('takes its host from a variable, and prefers a flag to a variable', async () => {
  const args = ['dist/server/cli.js', 'serve', '--port', '0', '--data', join(scratch.path, 'flag')];
  const variables = { SORTIE_HOST: 'localhost', SORTIE_PORT: 'none', SORTIE_DATA: server.data };
  expect((await launch(args, variables)).url).toContain('http://localhost:');
});

it('refuses a port that is no port, and an empty host', async () => {
  await expectFailure(sortie('serve --port 70000'), 2, 'A port is from 0 to 65535.');
  await expectFailure(sortie('serve --host', ''), 2, 'It cannot be empty.');
});

it('says that a port is in use', async () => {
  const { port } = new URL(server.url);
  await expectFailure(sortie(`serve --port ${port} --data`, join(scratch.path, 'port')), 1, `Port ${port} is in use.`);
});

it('says that the data cannot be used, when it is a file or holds no database', async () => {
  const garbled = join(scratch.path, 'garbled');
  mkdirSync(garbled);
  writeFileSync(join(garbled, 'sortie.db'), 'Not a database. '.repeat(100));
  await expectFailure(sortie('serve --port 0 --data', scratch.save('file', '')), 1, 'it is a file, not a folder');
  await expectFailure(sortie('serve --port 0 --data', garbled), 1, `The data in ${garbled} cannot be used`);
});

it('refuses to be a second server on the same data, and the first goes on', async () => {
  await expectFailure(sortie('serve --port 0 --data', server.data), 1, 'another Sortie is using it');
  await new Player(server).open(['me', 'me']);
});

it('stops on SIGTERM with players connected and the computer thinking, and loses nothing', async () => {
  const player = new Player(server);
  const id = await player.open(['computer', 'computer']);
  const tab = await player.join(id);
  await player.enter(await player.open(['me', 'me']));
  await tab.until(() => tab.promptId > 2);

  // Windows has no signals: it ends the process outright, which leaves no exit code.
  expect(await server.kill('SIGTERM')).toBe(process.platform === 'win32' ? null : 0);
  await tab.closed();

  await server.start();
  expect((await player.join(id)).log.slice(0, tab.log.length)).toEqual(tab.log);
  expect(server.errors).toBe('');
});

it('stops when the `npm start` that began it is stopped', async () => {
  const { url, stop } = await launch([npmScript(), 'start', '--', '--port', '0', '--data', join(scratch.path, 'npm')]);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  await stop();
  await expect(fetch(`${url}/healthz`)).rejects.toThrow('fetch failed');
});
