import { sum } from '#shared/engine/collections';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { ASSET_QUOTA, LARGEST_SCAN, type Asset } from '#shared/protocol/assets';
import type { Database } from './database';
import type { Schema } from './schema';

export type StoredAsset = Schema['assets'];

/** Of all players together. A quota alone bounds nothing, as keys are free and an unlisted asset stays. */
export const LARGEST_STORE = 10_000_000_000;

async function bytesBesides(db: Database, hash: string): Promise<number> {
  const { total } = await db
    .selectFrom('assets')
    .where('hash', '!=', hash)
    .select(({ fn }) => fn.sum<number | null>('bytes').as('total'))
    .executeTakeFirstOrThrow();
  return total ?? 0;
}

export const findAsset = (db: Database, hash: string): Promise<StoredAsset | undefined> =>
  db.selectFrom('assets').where('hash', '=', hash).selectAll().executeTakeFirst();

/** Newest first. */
export const assetsOf = (db: Database, player: string): Promise<Asset[]> =>
  db
    .selectFrom('uploads')
    .innerJoin('assets', 'assets.hash', 'uploads.hash')
    .where('player', '=', player)
    .select(['assets.hash', 'kind', 'name', 'bytes'])
    .orderBy('uploaded_at', 'desc')
    .execute();

async function store(db: Database, asset: StoredAsset): Promise<Refusal | undefined> {
  if ((await bytesBesides(db, asset.hash)) + asset.bytes > LARGEST_STORE)
    return refuse(`This server is full: it keeps at most ${LARGEST_STORE / 1e9} GB of models and pictures.`);
  await db
    .insertInto('assets')
    .values(asset)
    .onConflict((conflict) => conflict.column('hash').doNothing())
    .execute();
  return undefined;
}

/** A card's scan goes on no list, where hundreds would bury the models and mats. */
export async function addScan(db: Database, name: string, asset: StoredAsset): Promise<Asset | Refusal> {
  const { hash, kind, bytes } = asset;
  if (kind !== 'picture' || bytes > LARGEST_SCAN)
    return refuse(`A card’s scan is a picture of at most ${LARGEST_SCAN / 1000} kB as stored.`);
  return (await db.transaction().execute((trx) => store(trx, asset))) ?? { hash, kind, name, bytes };
}

/** Stores it unless it is known, and puts it on the player's list, where it keeps the name that it first had. */
export const addAsset = (db: Database, player: string, name: string, asset: StoredAsset): Promise<Asset | Refusal> =>
  db.transaction().execute(async (trx) => {
    const { hash, kind, bytes } = asset;
    const listed = await assetsOf(trx, player);
    const known = listed.find((other) => other.hash === hash);
    if (known) return known;
    if (listed.length >= ASSET_QUOTA.files || sum(listed.map((other) => other.bytes)) + bytes > ASSET_QUOTA.bytes) {
      const quota = `${ASSET_QUOTA.files} models and pictures, or ${ASSET_QUOTA.bytes / 1e6} MB`;
      return refuse(`You can keep at most ${quota}. Take one off your list to make room.`);
    }
    const noRoom = await store(trx, asset);
    if (noRoom) return noRoom;
    await trx.insertInto('uploads').values({ player, hash, name, uploaded_at: new Date().toISOString() }).execute();
    return { hash, kind, name, bytes };
  });

/** The asset itself stays, for the matches, scenarios and other players that use it. */
export async function unlistAsset(db: Database, player: string, hash: string): Promise<void> {
  await db.deleteFrom('uploads').where('player', '=', player).where('hash', '=', hash).execute();
}
