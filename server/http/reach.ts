import { networkInterfaces } from 'node:os';
import type { Reach } from '#shared/protocol/responses';

export const isLoopback = (address: string): boolean => /^(127\.|::1$|::ffff:127\.)/.test(address);

/** From the address that the server is bound to. */
export function reachOf(bound: string): Reach {
  if (isLoopback(bound)) return { loopbackOnly: true, addresses: [] };
  if (bound !== '0.0.0.0' && bound !== '::') {
    return { loopbackOnly: false, addresses: [bound.includes(':') ? `[${bound}]` : bound] };
  }
  const interfaces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  const outward = interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return { loopbackOnly: false, addresses: outward.map(({ address }) => address) };
}
