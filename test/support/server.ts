import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';

/** Tests play far faster than people, and all from one address. */
const LENIENT = { SORTIE_LIMIT_FACTOR: '10000' };

const isNews = (line) => /^{"level":"(info|debug)"/.test(line);

/** The built server as a real process, on loopback, with a data folder of its own. */
export class TestServer {
  data = mkdtempSync(join(tmpdir(), 'sortie-'));
  url = '';
  logged = '';
  /** Its matches get the same seeds on every run, and after every restart. */
  preload = ['--import', './test/support/known-seeds.js'];
  cli = 'dist/server/cli.js';
  flags = [];
  process;

  constructor(variables = {}) {
    this.variables = { ...LENIENT, ...variables };
  }

  /** All that it has logged as a warning or worse, or printed outside the log. */
  get errors() {
    return this.logged
      .split(/(?<=\n)/)
      .filter((line) => line.endsWith('\n') && !isNews(line))
      .join('');
  }

  /** A restart keeps the port, as a real one would. */
  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    const args = [...this.preload, this.cli, 'serve', '--json', '--port', port, '--data', this.data, ...this.flags];
    const outside = Object.entries(process.env).filter(([name]) => !name.startsWith('SORTIE_'));
    this.process = spawn(process.execPath, args, { env: { ...Object.fromEntries(outside), ...this.variables } });
    this.process.stderr.on('data', (text) => (this.logged += text));
    for await (const line of createInterface(this.process.stdout)) {
      ({ url: this.url, metrics: this.metricsUrl } = JSON.parse(line));
      return this;
    }
    throw new Error(`The server did not start: ${this.errors}`);
  }

  /** It needs SORTIE_METRICS. */
  async metric(name) {
    const text = await (await fetch(this.metricsUrl, { headers: { connection: 'close' } })).text();
    return Number(
      text
        .split('\n')
        .find((line) => line.startsWith(`${name} `))
        ?.slice(name.length),
    );
  }

  async kill(signal = 'SIGKILL') {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return this.process.exitCode;
    this.process.kill(signal);
    return (await once(this.process, 'exit'))[0];
  }

  /** Reads what no client is told. */
  seedOf(tableId) {
    const database = new Sqlite(join(this.data, 'sortie.db'), { readonly: true });
    const saved = database.prepare('select saved from snapshots where table_id = ?').pluck().get(tableId);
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
