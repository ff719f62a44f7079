import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { loadRays } from '#shared/geometry/rays';
import type { Reach } from '#shared/protocol/responses';
import { openConverter } from './assets/pool';
import { openBotPool } from './bots/pool';
import { application } from './http/app';
import { reachOf } from './http/reach';
import { log } from './log';
import { openGateway } from './rooms/gateway';
import { openBalanceChecks } from './simulation/checks';
import type { Database } from './storage/database';
import { campaignTablesAwaitingServer } from './storage/tables';
import { hintGiver } from './tables/hints';

/** Node's own five minutes are too few for a large model on a slow line. */
const SLOWEST_UPLOAD_MS = 15 * 60_000;

export interface RunningServer {
  port: number;
  reach: Reach;
  close(): Promise<void>;
}

/** Serves the pages, the API and the sockets on one port. */
export async function startServer(db: Database, port: number, host: string): Promise<RunningServer> {
  await loadRays();
  const bots = openBotPool({ onFailure: (err, { bot }) => log.warn({ err, bot }, 'The fallback answered for a bot') });
  const converter = openConverter({ onFailure: (err) => log.warn({ err }, 'An upload could not be converted') });
  const checks = openBalanceChecks();
  const http = createServer({ requestTimeout: SLOWEST_UPLOAD_MS });
  const gateway = openGateway(http, { db, think: bots.think, giveHint: hintGiver(bots.advise) });
  const address = () => http.address() as AddressInfo;
  const reach = () => reachOf(address().address);
  http.on('request', application({ db, gateway, reach }, converter, checks));

  async function close() {
    await gateway.close();
    http.closeAllConnections();
    await Promise.all([bots.close(), converter.close(), checks.close()]);
  }

  try {
    await gateway.listen(port, host);
    for (const id of await campaignTablesAwaitingServer(db)) gateway.wake(id);
  } catch (error) {
    // Colyseus has already started timers, which would keep the process alive.
    await close();
    throw error;
  }
  return { port: address().port, reach: reach(), close };
}
