import { once } from 'node:events';
import { RedisDriver, RedisPresence } from 'colyseus';
import { log } from '../log';

const CONNECT_MS = 5000;

/** What the processes of one site use to find and call each other's rooms. Nothing in it needs to last. */
export interface Redis {
  presence: RedisPresence;
  driver: RedisDriver;
  isReady(): boolean;
}

function optionsIn(address: string) {
  const { protocol, hostname, port, username, password, pathname } = new URL(address);
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || 6379),
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    db: Number(pathname.slice(1)),
    ...(protocol === 'rediss:' && { tls: {} }),
    // Commands wait for Redis to come back. Colyseus does not await many of them, so a failure would end the process.
    maxRetriesPerRequest: null,
  };
}

/** Rejects if Redis cannot be used at the start. Later, it is waited for. */
export async function connectToRedis(address: string): Promise<Redis> {
  const [presence, driver] = [new RedisPresence(optionsIn(address)), new RedisDriver(optionsIn(address))];
  const links = [presence['pub'], presence['sub'], driver['_client'] as RedisPresence['pub']];
  let isLost = false;
  for (const link of links) link.on('error', () => undefined);
  try {
    await Promise.all(links.map((link) => once(link, 'ready', { signal: AbortSignal.timeout(CONNECT_MS) })));
  } catch (error) {
    for (const link of links) link.disconnect();
    throw error;
  }

  presence['pub']
    .on('reconnecting', () => {
      if (!isLost) log.error('Redis cannot be reached. Tables play on, but nobody can join one');
      isLost = true;
    })
    .on('ready', () => {
      log.info('Redis is back');
      isLost = false;
    });
  return { presence, driver, isReady: () => links.every(({ status }) => status === 'ready') };
}
