import { timingSafeEqual } from 'node:crypto';
import type { NextFunction, Request, Response } from 'express';
import { PASSWORD_HEADER, PASSWORD_NEEDED } from '#shared/protocol/limits';
import type { Allowance } from '../limits/allowances';
import type { Limits } from '../limits/limits';
import { hashOf } from '../tables/secrets';
import { whoSent } from './callers';
import { HttpError } from './http-error';

type Guard = <Params>(request: Request<Params>, response: Response, next: NextFunction) => Promise<void>;

type Route = (request: Request<{ id: string }>, response: Response) => Promise<void>;

/** What stands before a route. Each refuses before the request's body is read. */
export interface Guards {
  counting(allowance: Allowance): Guard;
  /** Counts the kilobytes of the body. One past `largest` is left for its route to refuse, which says more. */
  weighing(allowance: Allowance, largest: number): Guard;
  hostPassword: Guard;
  /** Wraps a route that may keep the main thread busy, and counts the time that it takes. */
  working(route: Route): Route;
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

const lengthOf = (request: Request) => Number(request.get('content-length') ?? 0);
const digest = (text: string) => Buffer.from(hashOf(text));

export const guardsOf = (limits: Limits, password: string | undefined): Guards => ({
  counting: (allowance) => guard((request) => spendOrFail(limits, allowance, request)),

  weighing: (allowance, largest) =>
    guard(async (request, response) => {
      const { socket } = request;
      if (request.get('transfer-encoding')) {
        const [caller, before] = [whoSent(request), socket.bytesRead];
        response.once('close', () => void limits.spend(allowance, caller, (socket.bytesRead - before) / 1000));
      }
      if (request.method === 'POST')
        await spendOrFail(limits, allowance, request, Math.min(lengthOf(request), largest) / 1000);
    }),

  working: (route) => async (request, response) => {
    await spendOrFail(limits, 'work', request, 0);
    const began = performance.now();
    try {
      await route(request, response);
    } catch (error) {
      // A refusal may have been costly to reach. Waiting for a database that is down is nobody's fault.
      if (error instanceof HttpError) limits.chargeWork(whoSent(request), began);
      throw error;
    }
    limits.chargeWork(whoSent(request), began);
  },

  hostPassword: guard(async (request) => {
    if (password === undefined) return;
    const given = request.get(PASSWORD_HEADER);
    if (!given)
      throw new HttpError(PASSWORD_NEEDED, 'Opening a table or uploading on this server takes its host’s password.');
    // Even the right one is refused after too many wrong ones, or guessing would go on unhindered.
    await spendOrFail(limits, 'wrongPasswords', request, 0);
    if (timingSafeEqual(digest(given), digest(encodeURIComponent(password.normalize())))) return;
    await spendOrFail(limits, 'wrongPasswords', request);
    throw new HttpError(PASSWORD_NEEDED, 'That is not the host’s password.');
  }),
});
