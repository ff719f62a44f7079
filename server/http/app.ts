import express, { type Express } from 'express';
import helmet from 'helmet';
import { BALANCE_PATH } from '#shared/protocol/balance';
import { MINIATURES_PATH } from '#shared/protocol/miniatures';
import type { Converter } from '../assets/pool';
import type { BalanceChecks } from '../simulation/checks';
import { api, type Backend } from './api';
import { assetsApi } from './assets-api';
import { balanceApi } from './balance-api';
import { hangarApi } from './hangar-api';
import { answerError, notFound } from './http-error';
import { miniaturesApi } from './miniatures-api';
import { pages } from './pages';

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

export const application = (backend: Backend, converter: Converter, checks: BalanceChecks): Express =>
  express()
    .use(security)
    .get('/healthz', (_, response) => void response.type('text').send('ok'))
    .use('/api/assets', assetsApi(backend.db, converter))
    .use('/api/hangar', hangarApi(backend.db))
    .use(`/api${BALANCE_PATH}`, balanceApi(backend.db, checks))
    .get(MINIATURES_PATH, miniaturesApi)
    .use('/api', api(backend))
    .use(pages())
    .use(notFound)
    .use(answerError);
