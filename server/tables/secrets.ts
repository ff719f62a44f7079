import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Seat } from '#shared/engine/game';

export const randomId = (): string => randomBytes(9).toString('base64url');

export const randomSeed = (): string => randomBytes(32).toString('hex');

/** Every secret here is long and random, so a plain hash is enough to store it by. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** Links are worked out from the owner's key, so the owner can see them again though only their hashes are stored. */
const derived = (key: string, salt: string, purpose: string) =>
  createHmac('sha256', key).update(`${salt} ${purpose}`).digest('base64url').slice(0, 22);

export const watchToken = (ownerKey: string, salt: string): string => derived(ownerKey, salt, 'watch');

export const shareToken = (ownerKey: string, salt: string): string => derived(ownerKey, salt, 'share');

/** From the seed, which the server holds anyway, so that everyone at the table can be given it. */
export const replayToken = (seed: string, tableId: string): string => derived(seed, tableId, 'replay');

export const invitationToken = (ownerKey: string, tableId: string, seat: Seat, serial: number): string =>
  derived(ownerKey, tableId, `seat ${seat} ${serial}`);
