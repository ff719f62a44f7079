import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';

/** The built server as a real process, on loopback, with a data folder of its own. */
export class TestServer {
  data = mkdtempSync(join(tmpdir(), 'sortie-'));
  url = '';
  errors = '';
  process;

  /** A restart keeps the port, as a real one would. */
  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    this.process = spawn(process.execPath, [
      '--import',
      './test/support/known-seeds.js',
      'dist/server/cli.js',
      'serve',
      '--json',
      '--port',
      port,
      '--data',
      this.data,
    ]);
    this.process.stderr.on('data', (text) => (this.errors += text));
    for await (const line of createInterface(this.process.stdout)) {
      this.url = JSON.parse(line).url;
      return this;
    }
    throw new Error(`The server did not start: ${this.errors}`);
  }

  async kill(signal = 'SIGKILL') {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return this.process.exitCode;
    this.process.kill(signal);
    return (await once(this.process, 'exit'))[0];
  }

  /** Reads what no client is told. */
  seedOf(tableId) {
    const database = new Sqlite(join(this.data, 'sortie.db'), { readonly: true });
    const saved = database.prepare('select saved from matches where table_id = ?').pluck().get(tableId);
    database.close();
    return JSON.parse(saved).seed;
  }

  /** Moves a table's stand-ins so much nearer their start. A live table sees it when it next reads its seats. */
  shortenGrace(tableId, ms) {
    const database = new Sqlite(join(this.data, 'sortie.db'));
    database.prepare('update seats set stand_in_from = stand_in_from - ? where table_id = ?').run(ms, tableId);
    database.close();
  }

  async dispose() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
