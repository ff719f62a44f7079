import { isIPv6 } from 'node:net';
import type { Request } from 'express';
import type * as z from 'zod';
import { describeIssues, TO_FIRST_FAULT } from '#shared/formats/issues';
import { playerKeySchema } from '#shared/protocol/requests';
import type { Caller } from '../limits/allowances';
import { hashOf } from '../tables/secrets';
import { HttpError } from './http-error';

const keyIn = (request: Request) =>
  playerKeySchema.safeParse(request.get('authorization')?.replace(/^Bearer /, '')).data;

export function callerOf(request: Request): { key: string; player: string } {
  const key = keyIn(request);
  if (!key) throw new HttpError(401, 'The request carries no player key.');
  return { key, player: hashOf(key) };
}

/** One subscriber has a whole /64 of IPv6 addresses. */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/g, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':')}::/64`;
}

/** Express reads X-Forwarded-For only from the proxies that it has been told to trust. */
export function whoSent(request: Request): Caller {
  const key = keyIn(request);
  return { player: key && hashOf(key), address: networkOf(request.ip ?? '') };
}

export function bodyOf<T>(request: Request, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(request.body, TO_FIRST_FAULT);
  if (!parsed.success) throw new HttpError(400, describeIssues(parsed.error));
  return parsed.data;
}
