import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const registry = new Registry();
const about = (name: string, help: string) => ({ name: `sortie_${name}`, help, registers: [registry] });

/** No label names a player, an address or a table. */
export const metrics = {
  tables: new Gauge(about('live_tables', 'Tables held in memory.')),
  connections: new Gauge(about('connections', 'Open sockets.')),
  commands: new Histogram({
    ...about('command_seconds', 'From a player’s command arriving until it is stored and sent round.'),
    buckets: [0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  }),
  requests: new Counter({ ...about('requests_total', 'Requests to the API.'), labelNames: ['status'] }),
  limitsMet: new Counter({ ...about('limits_met_total', 'Refusals for going past a rate.'), labelNames: ['limit'] }),
  thinking: new Counter(about('bot_seconds_total', 'Time that bots have spent on moves and hints.')),
  errors: new Counter(about('errors_total', 'Lines logged as errors.')),
};

/** On a port of their own, so that opening the game to the world does not open these. */
export async function serveMetrics({ host, port }: { host: string; port: number }): Promise<Server> {
  collectDefaultMetrics({ register: registry });
  const server = createServer(async ({ url }, response) => {
    if (url !== '/metrics') response.writeHead(404).end();
    else response.writeHead(200, { 'Content-Type': registry.contentType }).end(await registry.metrics());
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
