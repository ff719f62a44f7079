import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import { BALANCE_PATH } from '#shared/protocol/balance';
import { MINIATURES_PATH } from '#shared/protocol/miniatures';
import { log } from '../log';
import { metrics } from '../metrics';
import { assetsApi } from './assets-api';
import type { Backend } from './backend';
import { balanceApi } from './balance-api';
import { hangarApi } from './hangar-api';
import { answerError, notFound } from './http-error';
import { miniaturesApi } from './miniatures-api';
import { pages } from './pages';
import { tablesApi } from './tables-api';

const security = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
      imgSrc: ["'self'", 'blob:', 'data:'],
      workerSrc: ["'self'", 'blob:', 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // Over plain http on a LAN, browsers ignore these and log an error for each.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

const account: RequestHandler = (request, response, next) => {
  const began = performance.now();
  response.set('Cache-Control', 'no-store').once('close', () => {
    const { statusCode: status } = response;
    metrics.requests.inc({ status });
    log.debug(
      { method: request.method, route: request.route?.path, status, ms: Math.round(performance.now() - began) },
      'A request was answered',
    );
  });
  next();
};

const health =
  ({ checkHealth }: Backend): RequestHandler =>
  async (_, response) => {
    const fault = await checkHealth().catch(({ message }: Error) => message);
    response
      .status(fault ? 503 : 200)
      .set('Cache-Control', 'no-store')
      .type('text')
      .send(fault ?? 'ok');
  };

/** What is under /api is for our own pages. It is not a public interface. */
export const application = (backend: Backend, trustedProxies: string[]): Express =>
  express()
    .set('trust proxy', trustedProxies)
    .use(security)
    .get('/healthz', health(backend))
    .use('/api', account)
    // A deck's scans come by the hundred, and must not keep their player from all else.
    .use('/api/assets', backend.guards.counting('fileRequests'), assetsApi(backend))
    .use('/api', backend.guards.counting('requests'))
    .use('/api/hangar', hangarApi(backend))
    .use(`/api${BALANCE_PATH}`, balanceApi(backend))
    .get(MINIATURES_PATH, miniaturesApi)
    .use('/api', tablesApi(backend))
    .use(pages())
    .use(notFound)
    .use(answerError);
