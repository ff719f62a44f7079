import { expect, it, vi } from 'vitest';
import { reachOf } from '../../server/http/reach';

vi.mock('node:os', () => ({
  networkInterfaces: () => ({
    lo: [{ family: 'IPv4', internal: true, address: '127.0.0.1' }],
    wifi: [
      { family: 'IPv4', internal: false, address: '192.168.1.20' },
      { family: 'IPv6', internal: false, address: 'fe80::1' },
    ],
  }),
}));

it.each(['127.0.0.1', '127.0.1.1', '::1', '::ffff:127.0.0.1'])('no friend can reach %s', (bound) => {
  expect(reachOf(bound)).toEqual({ loopbackOnly: true, addresses: [] });
});

it.each([
  ['0.0.0.0', '192.168.1.20'],
  ['::', '192.168.1.20'],
  ['10.0.0.7', '10.0.0.7'],
  ['2001:db8::1', '[2001:db8::1]'],
])('a server bound to %s is offered at %s', (bound, address) => {
  expect(reachOf(bound)).toEqual({ loopbackOnly: false, addresses: [address] });
});
