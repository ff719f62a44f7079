import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { version } from '../../package.json';
import { log } from '../log';
import { serveMetrics } from '../metrics';
import { connectToRedis, type Redis } from '../rooms/redis';
import { startServer, type RunningServer, type ServerSettings } from '../server';
import { openDatabase } from '../storage/database';
import { causeOf } from '../storage/outage';
import { InputError } from './input-error';
import { cannotUse, placeOf, type Place } from './place';
import type { PlaceSettings } from './settings';

/** All that was acknowledged is already stored, so a stop that hangs on Redis or the database can be cut short. */
const STOPPING_MS = 8000;

interface Listener {
  host: string;
  port: number;
}

interface Settings extends Omit<ServerSettings, 'isDiskFull'>, PlaceSettings {
  redisUrl?: string;
  metrics?: Listener;
  logLevel: string;
  json?: boolean;
}

const cannotListen =
  ({ host, port }: Listener, flag: string) =>
  ({ code, message }: NodeJS.ErrnoException): never => {
    if (code === 'EADDRINUSE')
      throw new InputError(`Port ${port} is in use. Stop what is using it, or pick another with ${flag}.`);
    if (code === 'EACCES')
      throw new InputError(`This user may not listen on port ${port}. Pick a higher one with ${flag}.`);
    if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
      throw new InputError(`"${host}" is not an address of this machine. Use --host 0.0.0.0 for all of them.`);
    throw new InputError(`The server could not start: ${message}`);
  };

const urlOf = (host: string, port: number) => {
  const own = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  return `http://${own.includes(':') ? `[${own}]` : own}:${port}`;
};

function announce(
  { port, reach }: RunningServer,
  place: Place,
  metrics: string | undefined,
  { host, json }: Settings,
): void {
  const url = urlOf(host, port);
  if (json) return console.log(JSON.stringify({ url, data: place.name, metrics }));
  console.log(`Sortie is at ${url}`);
  for (const address of reach.addresses) console.log(`Friends on your network can use http://${address}:${port}`);
  if (reach.loopbackOnly) console.log('Only this computer can reach it. To let friends in, add --host 0.0.0.0');
  if (metrics) console.log(`Metrics are at ${metrics}`);
  console.log(`Games are kept in ${place.name}`);
}

async function redisFor({ redisUrl, databaseUrl }: Settings): Promise<Redis | undefined> {
  if (redisUrl === undefined) return undefined;
  if (!databaseUrl)
    throw new InputError('Processes that share Redis must share PostgreSQL too. Set SORTIE_DATABASE_URL.');
  const url = URL.parse(redisUrl);
  if (!url || !/^rediss?:$/.test(url.protocol))
    throw new InputError('Redis’s URL looks like redis://:password@host:6379.');
  return connectToRedis(redisUrl).catch((error: unknown) => {
    throw new InputError(`Redis at ${url.host} cannot be used: ${causeOf(error)}.`);
  });
}

async function metricsAt(listener: Listener): Promise<string> {
  const server = await serveMetrics(listener).catch(cannotListen(listener, '--metrics'));
  return `${urlOf(listener.host, (server.address() as AddressInfo).port)}/metrics`;
}

async function serveUntilStopped(settings: Settings): Promise<void> {
  const place = placeOf(settings);
  const redis = await redisFor(settings);
  const unlock = await place.lock(redis !== undefined).catch(cannotUse(place));
  const db = await openDatabase(place.database).catch(cannotUse(place));
  const metrics = settings.metrics && (await metricsAt(settings.metrics));
  const server = await startServer(db, redis, { ...settings, isDiskFull: place.isFull }).catch(
    cannotListen(settings, '--port'),
  );

  const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  // One table's stray promise must not end everyone's game.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A failure was not handled'));
  announce(server, place, metrics, settings);
  log.info({ version, port: server.port }, 'Sortie has started');
  await stopped;
  log.info('Sortie is stopping');
  const closing = server
    .close()
    .then(() => db.destroy())
    .then(unlock);
  await Promise.race([closing, setTimeout(STOPPING_MS)]);
}

export async function serve(settings: Settings): Promise<void> {
  log.level = settings.logLevel;
  try {
    await serveUntilStopped(settings);
  } finally {
    // Colyseus leaves timers behind, and a failed start leaves connections. This lets a failure be printed first.
    setImmediate(() => process.exit());
  }
}
