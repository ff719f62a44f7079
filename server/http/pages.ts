import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Router } from 'express';
import sirv from 'sirv';
import { hashOf } from '../tables/secrets';

// The built server stands beside the built client.
const folder = fileURLToPath(new URL(/* @vite-ignore */ '../client', import.meta.url));

let build: string | undefined;

/** It differs whenever the pages do, so that a tab which outlasts an upgrade knows to load them again. */
export function clientBuild(): string {
  const page = join(folder, 'index.html');
  return (build ??= existsSync(page) ? hashOf(readFileSync(page, 'utf8')) : '');
}

/** An asset's name changes with its content. */
const isAsset = (path: string) => path.startsWith('/assets/');

/** The built client. An address that names no file gets the app, which has a router of its own. */
export function pages(): Router {
  // Its `single` option is left off: the pattern that it tests takes minutes over an address with many dots.
  const files = sirv(folder, {
    gzip: true,
    brotli: true,
    etag: true,
    // Files are looked up at each request, so one that a rebuild has removed is a 404 and not a crash.
    dev: true,
    setHeaders(response, path) {
      response.setHeader('Cache-Control', isAsset(path) ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  return Router().get(/^\//, (request, response, next) => {
    // No page needs part of a file, and sirv misreads some ranges and throws on others.
    delete request.headers.range;
    if (!isAsset(request.path) && !extname(request.path)) request.url = '/';
    files(request, response, next);
  });
}
