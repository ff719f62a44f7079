import { gzipSync } from 'node:zlib';
import type { RequestHandler } from 'express';

/** Serves a value that never changes. It is built and compressed once, when it is first asked for. */
export function fixedJson(build: () => unknown): RequestHandler {
  let bodies: { plain: string; zipped: Buffer } | undefined;
  return (request, response) => {
    const plain = bodies?.plain ?? JSON.stringify(build());
    bodies ??= { plain, zipped: gzipSync(plain) };
    response.type('json').vary('Accept-Encoding');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(bodies.zipped);
    else response.send(plain);
  };
}
