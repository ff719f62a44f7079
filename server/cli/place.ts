import { resolve } from 'node:path';
import { databaseIn, isPostgresUrl } from '../storage/database';
import { lockFolder } from '../storage/lock';
import { causeOf } from '../storage/outage';
import { InputError } from './input-error';
import type { PlaceSettings } from './settings';

/** Where games are kept: a folder, or PostgreSQL. */
export interface Place {
  /** It holds no password, so it may be printed. */
  name: string;
  database: string;
  /** Keeps out any server that could not work beside this one. Gives the function that unlocks. */
  lock(isShared: boolean): Promise<() => unknown>;
}

export function placeOf({ data, databaseUrl: url }: PlaceSettings): Place {
  if (url === undefined) return { name: resolve(data), database: databaseIn(data), lock: async () => lockFolder(data) };
  if (!isPostgresUrl(url)) throw new InputError('The database’s URL looks like postgres://user:password@host/sortie.');
  const { host, pathname } = URL.parse(url) ?? { host: '', pathname: '' };
  return {
    name: `PostgreSQL (${host}${pathname})`,
    database: url,
    lock: async (isShared) => (await import('../storage/postgres')).lockSite(url, isShared),
  };
}

export const cannotUse =
  ({ name }: Place) =>
  (error: unknown): never => {
    throw new InputError(`The data in ${name} cannot be used: ${causeOf(error)}.`);
  };
