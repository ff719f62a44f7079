import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'colyseus.js';
import { Line } from './line';

/** Runs `work` with a way to open lines to the baseline, which is a process of its own on the same disk as ours. */
export async function withEcho(work) {
  const folder = mkdtempSync(join(tmpdir(), 'sortie-echo-'));
  const server = spawn(process.execPath, ['test/bench/wire/echo-server.js', folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const client = new Client(String((await once(server.stdout, 'data'))[0]).trim());
    return await work(async () => {
      const first = await client.create('echo');
      return new Line([first, await client.joinById(first.roomId)]);
    });
  } finally {
    server.kill('SIGKILL');
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
}
