import { existsSync, statfsSync } from 'node:fs';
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
  /** Of a folder. PostgreSQL's disk cannot be seen from here. */
  isFull(): boolean;
  /** Keeps out any server that could not work beside this one. Gives the function that unlocks. */
  lock(isShared: boolean): Promise<() => unknown>;
}

/** Less than this is too little for a commit to be sure of. */
const LEAST_FREE_BYTES = 100_000;

function isFull(folder: string): boolean {
  if (!existsSync(folder)) return false;
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < LEAST_FREE_BYTES;
}

export function placeOf({ data, databaseUrl: url }: PlaceSettings): Place {
  if (url === undefined)
    return {
      name: resolve(data),
      database: databaseIn(data),
      isFull: () => isFull(data),
      lock: async () => lockFolder(data),
    };
  if (!isPostgresUrl(url)) throw new InputError('The database’s URL looks like postgres://user:password@host/sortie.');
  const { host, pathname } = URL.parse(url) ?? { host: '', pathname: '' };
  return {
    name: `PostgreSQL (${host}${pathname})`,
    database: url,
    isFull: () => false,
    lock: async (isShared) => (await import('../storage/postgres')).lockSite(url, isShared),
  };
}

export const cannotUse =
  (place: Place) =>
  (error: unknown): never => {
    throw new InputError(
      `The data in ${place.name} cannot be used: ${place.isFull() ? 'its disk is full' : causeOf(error)}.`,
    );
  };
