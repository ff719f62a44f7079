import { fileURLToPath } from 'node:url';
import express, { type Express } from 'express';
import helmet from 'helmet';
import sirv from 'sirv';
import { api, type Backend } from './api';
import { answerError } from './http-error';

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

function pages() {
  // The built server stands beside the built client.
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../client', import.meta.url));
  return sirv(folder, {
    single: true,
    gzip: true,
    brotli: true,
    etag: true,
    // Files are looked up at each request, so one that a rebuild has removed is a 404 and not a crash.
    dev: true,
    setHeaders(response, path) {
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
}

export const application = (backend: Backend): Express =>
  express()
    .use(security)
    .get('/healthz', (_, response) => void response.type('text').send('ok'))
    .use('/api', api(backend))
    .use(pages())
    .use(answerError);
