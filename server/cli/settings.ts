import { isIP } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error'];
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is from 0 to 65535.');
  return Number(text);
}

function parseText(text: string): string {
  // An empty host would quietly mean every address, and an empty password none.
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

function parseAmount(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text) || Number(text) === 0) throw new InvalidArgumentError('It is a number above 0.');
  return Number(text);
}

function parseAddress(text: string): string {
  if (!/^(\[[\da-f:]+\]|[\w.-]+):\d+$/i.test(text)) throw new InvalidArgumentError('It looks like 10.0.0.5:7979.');
  parsePort(text.slice(text.lastIndexOf(':') + 1));
  return text;
}

function parseListener(text: string): { host: string; port: number } {
  const colon = text.lastIndexOf(':');
  const host = colon < 0 ? '127.0.0.1' : parseText(text.slice(0, colon)).replace(/^\[|\]$/g, '');
  return { host, port: parsePort(text.slice(colon + 1)) };
}

function isNetwork(text: string): boolean {
  const [, address = text, bits] = /^(.+)\/(\d+)$/.exec(text) ?? [];
  const widest = { 4: 32, 6: 128 }[isIP(address)];
  return widest ? bits === undefined || (Number(bits) >= 1 && Number(bits) <= widest) : NAMED_NETWORKS.includes(text);
}

function parseProxies(text: string): string[] {
  const proxies = text.split(',').map((proxy) => proxy.trim());
  if (proxies.every(isNetwork)) return proxies;
  throw new InvalidArgumentError('Name the proxies’ addresses, such as loopback, 10.0.0.5 or 10.0.0.0/8.');
}

/** Each flag has a variable of the same name. */
function setting(flags: string, about: string): Option {
  const option = new Option(flags, about);
  return option.env(`SORTIE_${option.name().replaceAll('-', '_').toUpperCase()}`);
}

export interface PlaceSettings {
  data: string;
  databaseUrl?: string;
}

/** URLs are checked later: Commander would print one that it refuses, password and all. */
export const placeOptions = (): Option[] => [
  setting('--data <dir>', 'where games are kept').argParser(parseText).default('data'),
  setting('--database-url <url>', 'keep games in PostgreSQL instead'),
];

export const serveOptions = (): Option[] => [
  setting('--port <n>', 'the port; 0 picks a free one').argParser(parsePort).default(7979),
  setting('--host <address>', 'the address to listen on; 0.0.0.0 lets friends in')
    .argParser(parseText)
    .default('127.0.0.1'),
  ...placeOptions(),
  setting('--redis-url <url>', 'with PostgreSQL, lets several processes serve one site'),
  setting('--node-address <host:port>', 'where those processes reach this one').argParser(parseAddress),
  setting('--host-password <text>', 'needed to open a table or upload; safer as a variable').argParser(parseText),
  setting('--trust-proxy <addresses>', 'the proxies whose X-Forwarded-For is believed')
    .argParser(parseProxies)
    .default([], 'none'),
  setting('--limit-factor <n>', 'multiplies the rate limits').argParser(parseAmount).default(1),
  setting('--storage-limit <gb>', 'past this, nothing new is stored').argParser(parseAmount).default(20),
  setting('--metrics <[host:]port>', 'serve Prometheus metrics there').argParser(parseListener),
  setting('--log-level <level>', 'the least that is logged')
    .choices(LOG_LEVELS)
    .default(process.stderr.isTTY ? 'warn' : 'info', 'info, or warn on a terminal'),
];
