import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { sql } from 'kysely';
import { loadRays } from '#shared/geometry/rays';
import type { Reach } from '#shared/protocol/responses';
import { openConverter } from './assets/pool';
import { openBotPool } from './bots/pool';
import { rationed } from './bots/rations';
import { repeatedly, within } from './clock';
import { application } from './http/app';
import { guardsOf } from './http/guards';
import { reachOf } from './http/reach';
import { openLimits, type LimitSettings } from './limits/limits';
import { log } from './log';
import { openGateway } from './rooms/gateway';
import type { Redis } from './rooms/redis';
import { openBalanceChecks } from './simulation/checks';
import { eraseUnusedAssets } from './storage/assets';
import type { Database } from './storage/database';
import { hintGiver } from './tables/hints';

/** Node's own five minutes are too few for a large model on a slow line. */
const SLOWEST_UPLOAD_MS = 15 * 60_000;
const HEALTH_MS = 2000;
const TIDY_EVERY_MS = 3_600_000;

export interface ServerSettings extends LimitSettings {
  port: number;
  host: string;
  hostPassword?: string | undefined;
  trustProxy: string[];
  isDiskFull(): boolean;
  /** Where the site's other processes reach this one, if not at the address that it listens on. */
  nodeAddress?: string | undefined;
}

export interface RunningServer {
  port: number;
  reach: Reach;
  close(): Promise<void>;
}

function ownAddress({ address, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `${hostname()}:${port}`;
  return address.includes(':') ? `[${address}]:${port}` : `${address}:${port}`;
}

/** Serves the pages, the API and the sockets on one port. */
export async function startServer(
  db: Database,
  redis: Redis | undefined,
  settings: ServerSettings,
): Promise<RunningServer> {
  await loadRays();
  const limits = openLimits(db, settings);
  const bots = openBotPool({ onFailure: (err, { bot }) => log.warn({ err, bot }, 'The fallback answered for a bot') });
  const converter = openConverter({ onFailure: (err) => log.warn({ err }, 'An upload could not be converted') });
  const checks = openBalanceChecks();
  const { think, advise } = rationed(bots, limits);
  const http = createServer({ requestTimeout: SLOWEST_UPLOAD_MS });
  const gateway = openGateway(http, { db, think, giveHint: hintGiver(advise) }, limits, redis);
  const address = () => http.address() as AddressInfo;
  const reach = () => reachOf(address().address);
  const stopTidying = repeatedly(TIDY_EVERY_MS, () => eraseUnusedAssets(db), 'Unused uploads could not be erased');
  let isStopping = false;

  async function checkHealth() {
    if (isStopping) throw new Error('The server is stopping.');
    if (settings.isDiskFull()) throw new Error('The disk is full.');
    if (redis && !redis.isReady()) throw new Error('Redis cannot be reached.');
    await within(HEALTH_MS, sql`select 1`.execute(db)).catch(() =>
      Promise.reject(new Error('The database cannot be reached.')),
    );
  }

  async function close() {
    isStopping = true;
    stopTidying();
    await gateway.close();
    http.closeAllConnections();
    await Promise.all([bots.close(), converter.close(), checks.close()]);
  }

  try {
    const guards = guardsOf(limits, settings.hostPassword);
    http.on(
      'request',
      application({ db, gateway, converter, checks, limits, guards, reach, checkHealth }, settings.trustProxy),
    );
    await gateway.listen(settings.port, settings.host, () => settings.nodeAddress ?? ownAddress(address()));
  } catch (error) {
    // Colyseus has already started timers, which would keep the process alive.
    await close();
    throw error;
  }
  return { port: address().port, reach: reach(), close };
}
