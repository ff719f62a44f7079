import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { RunningServer } from '../server';
import { InputError } from './input-error';

interface Settings {
  port: number;
  host: string;
  data: string;
  json?: boolean;
}

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is from 0 to 65535.');
  return Number(text);
}

function parseText(text: string): string {
  // An empty host would quietly mean every address.
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, { port, host }: Settings): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Stop what is using it, or pick another with --port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Pick a higher one with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `"${host}" is not an address of this machine. Use --host 0.0.0.0 for all of them.`;
  }
  return `The server could not start: ${message}`;
}

function announce({ port, reach }: RunningServer, { host, data, json }: Settings): void {
  const own = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  const url = `http://${own.includes(':') ? `[${own}]` : own}:${port}`;
  if (json) return console.log(JSON.stringify({ url, data: resolve(data) }));
  console.log(`Sortie is at ${url}`);
  for (const address of reach.addresses) console.log(`Friends on your network can use http://${address}:${port}`);
  if (reach.loopbackOnly) console.log('Only this computer can reach it. To let friends in, add --host 0.0.0.0');
  console.log(`Games are kept in ${resolve(data)}`);
}

async function openData(directory: string) {
  const [{ lockFolder }, { openDatabase }] = await Promise.all([
    import('../storage/lock'),
    import('../storage/database'),
  ]);
  try {
    const unlock = lockFolder(directory);
    return { unlock, db: await openDatabase(directory) };
  } catch (error) {
    throw new InputError(`The data in ${resolve(directory)} cannot be used: ${(error as Error).message}.`);
  }
}

async function serve(settings: Settings): Promise<void> {
  const { db, unlock } = await openData(settings.data);
  const { startServer } = await import('../server');
  const server = await startServer(db, settings.port, settings.host).catch((error: Error) => {
    throw new InputError(whyNotListening(error, settings));
  });

  const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  announce(server, settings);
  await stopped;
  await server.close();
  await db.destroy();
  unlock();
  // Colyseus leaves timers behind for seats that were reserved and never taken.
  process.exit(0);
}

const setting = (flags: string, about: string, variable: string) => new Option(flags, about).env(variable);

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the pages, the API and the sockets on one port')
    .addOption(setting('--port <n>', 'the port; 0 picks a free one', 'SORTIE_PORT').argParser(parsePort).default(7979))
    .addOption(
      setting('--host <address>', 'the address to listen on; 0.0.0.0 lets friends in', 'SORTIE_HOST')
        .argParser(parseText)
        .default('127.0.0.1'),
    )
    .addOption(setting('--data <dir>', 'where games are kept', 'SORTIE_DATA').argParser(parseText).default('data'))
    .option('--json', 'print the address as JSON once it is serving')
    .action(serve);
}
