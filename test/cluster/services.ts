import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const PASSWORD = 'not-for-logs';

function program(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).toSorted((a, b) => b - a) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    ...process.env.PATH.split(delimiter),
  ];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`The cluster tests need ${name}. On Debian: sudo apt install postgresql redis-server`);
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** A real server on loopback, in a folder of its own. A restart keeps its port and its folder. */
class Service {
  folder = mkdtempSync(join(tmpdir(), 'sortie-service-'));
  password = PASSWORD;

  async run(name, args, ready, user) {
    this.process = spawn(program(name), args, { cwd: this.folder, env: { ...process.env, LC_ALL: 'C' }, ...user });
    let said = '';
    await new Promise((resolve, reject) => {
      this.process.once('exit', () => reject(new Error(`${name} did not start:\n${said}`)));
      for (const output of [this.process.stdout, this.process.stderr])
        createInterface(output).on('line', (line) => (ready.test(line) ? resolve() : (said += `${line}\n`)));
    });
    return this;
  }

  /** Without warning, as in a crash. */
  async stop() {
    if (!this.process?.kill(this.crash)) return;
    await once(this.process, 'exit');
  }

  async dispose() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export class Postgres extends Service {
  crash = 'SIGQUIT';

  get url() {
    return `postgres://sortie:${PASSWORD}@127.0.0.1:${this.port}/postgres`;
  }

  async start() {
    const user = unprivileged();
    if (!this.port) {
      if (user.uid) chownSync(this.folder, user.uid, user.gid);
      const settings = ['-U', 'sortie', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync'];
      execFileSync(program('initdb'), ['-D', this.folder, ...settings], { cwd: this.folder, ...user });
      this.port = await freePort();
    }
    const args = ['-D', this.folder, '-h', '127.0.0.1', '-p', `${this.port}`, '-k', '', '-c', 'shared_buffers=16MB'];
    return this.run('postgres', args, /ready to accept connections/, user);
  }
}

export class Redis extends Service {
  crash = 'SIGKILL';

  get url() {
    return `redis://:${PASSWORD}@127.0.0.1:${this.port}`;
  }

  /** It keeps nothing, so a restart empties it. */
  async start() {
    this.port ??= await freePort();
    const args = ['--bind', '127.0.0.1', '--port', `${this.port}`, '--save', '', '--requirepass', PASSWORD];
    return this.run('redis-server', args, /Ready to accept connections/);
  }
}
