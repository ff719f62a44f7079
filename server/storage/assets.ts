import { sum } from '#shared/engine/collections';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { ASSET_QUOTA, LARGEST_SCAN, UNLISTED_QUOTA, type Asset } from '#shared/protocol/assets';
import type { Database } from './database';
import { exclusively } from './dialect';
import { mentionedAmong } from './mentions';
import type { Schema } from './schema';

export type StoredAsset = Schema['assets'];

/** Long enough for a card to be saved after its scan, or for a deletion to be undone. */
const DAYS_KEPT_UNUSED = 7;

/** Uploads and erasures take one lock, so that nothing is erased between being found and being held. */
const ASSETS = 'the assets';

const lapseAfter = (now: Date) => new Date(now.getTime() + DAYS_KEPT_UNUSED * 86_400_000).toISOString();

export const findAsset = (db: Database, hash: string): Promise<StoredAsset | undefined> =>
  db.selectFrom('assets').where('hash', '=', hash).selectAll().executeTakeFirst();

const uploadsOf = (db: Database, player: string) =>
  db
    .selectFrom('uploads')
    .innerJoin('assets', 'assets.hash', 'uploads.hash')
    .where('player', '=', player)
    .select(['assets.hash', 'kind', 'name', 'bytes']);

/** Those on the player's list, newest first. */
export const assetsOf = (db: Database, player: string): Promise<Asset[]> =>
  uploadsOf(db, player).where('kept_until', 'is', null).orderBy('uploaded_at', 'desc').execute();

const bytesOf = (assets: Pick<Asset, 'bytes'>[]) => sum(assets.map(({ bytes }) => bytes));

async function whyNoRoom(db: Database, player: string, asset: StoredAsset): Promise<Refusal | undefined> {
  const unlisted = await uploadsOf(db, player).where('kept_until', 'is not', null).execute();
  if (bytesOf(unlisted.filter(({ hash }) => hash !== asset.hash)) <= UNLISTED_QUOTA) return undefined;
  return refuse(
    `Your card scans, and uploads that are off your list but still in use, are past ${UNLISTED_QUOTA / 1e6} MB. ` +
      `Delete some of what uses them: their room is freed after ${DAYS_KEPT_UNUSED} days.`,
  );
}

async function store(db: Database, player: string, name: string, asset: StoredAsset, isListed: boolean) {
  const now = new Date();
  const upload = { name, uploaded_at: now.toISOString(), kept_until: isListed ? null : lapseAfter(now) };
  await db
    .insertInto('assets')
    .values(asset)
    .onConflict((known) => known.column('hash').doNothing())
    .execute();
  await db
    .insertInto('uploads')
    .values({ player, hash: asset.hash, ...upload })
    .onConflict((known) =>
      known.columns(['player', 'hash']).doUpdateSet(upload).where('uploads.kept_until', 'is not', null),
    )
    .execute();
  return { hash: asset.hash, kind: asset.kind, name, bytes: asset.bytes };
}

/** A card's scan goes on no list, where hundreds would bury the models and mats. */
export async function addScan(
  db: Database,
  player: string,
  name: string,
  asset: StoredAsset,
): Promise<Asset | Refusal> {
  if (asset.kind !== 'picture' || asset.bytes > LARGEST_SCAN)
    return refuse(`A card’s scan is a picture of at most ${LARGEST_SCAN / 1000} kB as stored.`);
  return exclusively(
    db,
    ASSETS,
    async (trx) => (await whyNoRoom(trx, player, asset)) ?? store(trx, player, name, asset, false),
  );
}

/** Stores it unless it is known, and puts it on the player's list, where it keeps the name that it first had. */
export const addAsset = (db: Database, player: string, name: string, asset: StoredAsset): Promise<Asset | Refusal> =>
  exclusively(db, ASSETS, async (trx) => {
    const listed = await assetsOf(trx, player);
    const known = listed.find(({ hash }) => hash === asset.hash);
    if (known) return known;
    if (listed.length >= ASSET_QUOTA.files || bytesOf([...listed, asset]) > ASSET_QUOTA.bytes) {
      const quota = `${ASSET_QUOTA.files} models and pictures, or ${ASSET_QUOTA.bytes / 1e6} MB`;
      return refuse(`You can keep at most ${quota}. Take one off your list to make room.`);
    }
    return (await whyNoRoom(trx, player, asset)) ?? store(trx, player, name, asset, true);
  });

const HASHES_AT_ONCE = 500;

/** Erases those of these assets that no upload, table or hangar item holds. */
async function eraseUnheld(db: Database, hashes: string[]): Promise<void> {
  for (let next = 0; next < hashes.length; next += HASHES_AT_ONCE) {
    const batch = hashes.slice(next, next + HASHES_AT_ONCE);
    await exclusively(db, ASSETS, async (trx) => {
      const uploaded = await trx.selectFrom('uploads').select('hash').where('hash', 'in', batch).execute();
      const held = new Set([...uploaded.map(({ hash }) => hash), ...(await mentionedAmong(trx, batch))]);
      const unheld = batch.filter((hash) => !held.has(hash));
      if (unheld.length > 0) await trx.deleteFrom('assets').where('hash', 'in', unheld).execute();
    });
  }
}

/** Lets unused uploads lapse, and erases every asset that nothing holds. It goes in batches, so that no table waits long. */
export async function eraseUnusedAssets(db: Database, now = new Date()): Promise<void> {
  for (let after = ''; ;) {
    const page = db.selectFrom('assets').select('hash').where('hash', '>', after).orderBy('hash').limit(HASHES_AT_ONCE);
    const batch = (await page.execute()).map(({ hash }) => hash);
    if (batch.length === 0) return;
    await exclusively(db, ASSETS, async (trx) => {
      const inUse = await mentionedAmong(trx, batch);
      const unlisted = trx.updateTable('uploads').where('kept_until', 'is not', null);
      if (inUse.length > 0)
        await unlisted
          .set({ kept_until: lapseAfter(now) })
          .where('hash', 'in', inUse)
          .execute();
      await trx.deleteFrom('uploads').where('hash', 'in', batch).where('kept_until', '<=', now.toISOString()).execute();
    });
    await eraseUnheld(db, batch);
    after = batch.at(-1) ?? after;
  }
}

/** The asset goes with it, unless a table, a hangar item or another player holds it. */
export async function unlistAsset(db: Database, player: string, hash: string): Promise<void> {
  const upload = { player, hash };
  await exclusively(db, ASSETS, async (trx) => {
    if ((await mentionedAmong(trx, [hash])).length === 0)
      await trx
        .deleteFrom('uploads')
        .where((row) => row.and(upload))
        .execute();
    else
      await trx
        .updateTable('uploads')
        .set({ kept_until: lapseAfter(new Date()) })
        .where((row) => row.and(upload))
        .execute();
  });
  await eraseUnheld(db, [hash]);
}

export async function deleteUploadsOf(db: Database, player: string): Promise<void> {
  const released = await db.deleteFrom('uploads').where('player', '=', player).returning('hash').execute();
  await eraseUnheld(
    db,
    released.map(({ hash }) => hash),
  );
}
