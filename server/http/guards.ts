import { timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import express, { type NextFunction, type Request, type Response } from 'express';
import { PASSWORD_HEADER, PASSWORD_NEEDED } from '#shared/protocol/limits';
import type { Allowance } from '../limits/allowances';
import type { Limits } from '../limits/limits';
import { hashOf } from '../tables/secrets';
import { whoSent } from './callers';
import { HttpError } from './http-error';

type Guard = <Params>(request: Request<Params>, response: Response, next: NextFunction) => Promise<void>;

/** What stands before a route. */
export interface Guards {
  counting(allowance: Allowance): Guard;
  /** Counts the kilobytes of an upload. One past `largest` is left for its route to refuse, which says more. */
  weighing(allowance: Allowance, largest: number): Guard;
  /** For a route that may keep the main thread busy. */
  working: Guard;
  /** Reads a body of JSON, of at most so many bytes. It is weighed, and the route's work is counted. */
  json(largest: number): Guard;
  hostPassword: Guard;
}

const guard =
  (check: (request: Request, response: Response) => Promise<void>): Guard =>
  (request, response, next) =>
    check(request as Request, response).then(() => next());

export async function spendOrFail(
  { spend }: Limits,
  allowance: Allowance,
  request: Request,
  amount?: number,
): Promise<void> {
  const exhausted = await spend(allowance, whoSent(request), amount);
  if (exhausted) throw new HttpError(429, exhausted.refused, { 'Retry-After': String(exhausted.waitSeconds) });
}

const digest = (text: string) => Buffer.from(hashOf(text));

function parsed(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new HttpError(400, 'The request could not be read.');
  }
}

export function guardsOf(limits: Limits, password: string | undefined): Guards {
  async function weigh(allowance: Allowance, largest: number, request: Request, response: Response) {
    if (request.get('transfer-encoding')) {
      const [{ socket }, caller] = [request, whoSent(request)];
      const before = socket.bytesRead;
      response.once('close', () => void limits.spend(allowance, caller, (socket.bytesRead - before) / 1000));
    }
    await spendOrFail(limits, allowance, request, Math.min(Number(request.get('content-length') ?? 0), largest) / 1000);
  }

  async function work(request: Request, response: Response) {
    await spendOrFail(limits, 'work', request, 0);
    response.once('close', limits.startWork(whoSent(request)));
  }

  function json(largest: number): Guard {
    // A few compressed kilobytes could unfold into seconds of parsing.
    const read = promisify(express.raw({ type: 'json', limit: largest, inflate: false }));
    return guard(async (request, response) => {
      await weigh('dataSent', largest, request, response);
      await read(request, response);
      await work(request, response);
      if (request.body) request.body = parsed(request.body);
    });
  }

  async function checkPassword(request: Request) {
    if (password === undefined) return;
    const given = request.get(PASSWORD_HEADER);
    if (!given) throw new HttpError(PASSWORD_NEEDED, 'On this server, that takes its host’s password.');
    // Even the right one is refused after too many wrong ones, or guessing would go on unhindered.
    await spendOrFail(limits, 'wrongPasswords', request, 0);
    if (timingSafeEqual(digest(given), digest(encodeURIComponent(password.normalize())))) return;
    await spendOrFail(limits, 'wrongPasswords', request);
    throw new HttpError(PASSWORD_NEEDED, 'That is not the host’s password.');
  }

  return {
    counting: (allowance) => guard((request) => spendOrFail(limits, allowance, request)),
    weighing: (allowance, largest) => guard((request, response) => weigh(allowance, largest, request, response)),
    working: guard(work),
    json,
    hostPassword: guard(checkPassword),
  };
}
