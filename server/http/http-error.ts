import type { ErrorRequestHandler } from 'express';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import { log } from '../log';
import { Outage } from '../storage/outage';

/** A request that cannot be met, with a sentence fit to show a player. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function orFail<T>(status: number, value: T | Refusal): T {
  if (isRefusal(value)) throw new HttpError(status, value.refused);
  return value;
}

export function notFound(): never {
  throw new HttpError(404, 'There is nothing at this address.');
}

/** Express and its body parser mark a client's mistakes with a status too. */
function explain(error: Error & { status?: number; limit?: number }): HttpError {
  if (error instanceof HttpError) return error;
  if (error.status === 413) return new HttpError(413, `A request is at most ${error.limit} bytes.`);
  if (error.status && error.status < 500) return new HttpError(error.status, 'The request could not be read.');
  log.error({ err: error }, 'A request failed');
  if (error instanceof Outage) return new HttpError(503, error.message);
  return new HttpError(500, 'The server could not do that. Try again.');
}

export const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const { status, message, headers } = explain(error);
  if (response.headersSent) response.end();
  else response.status(status).set(headers).json({ error: message });
};
