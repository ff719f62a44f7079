import { subtle } from 'node:crypto';
import { Router, type Request, type Response } from 'express';
import { LARGEST_UPLOAD, type AssetKind, type Uploaded } from '#shared/protocol/assets';
import type { SentFile } from '../assets/sources';
import { labelOf } from '../assets/sources';
import { addAsset, addScan, assetsOf, findAsset, unlistAsset, type StoredAsset } from '../storage/assets';
import type { Backend } from './backend';
import { callerOf } from './callers';
import { spendOrFail } from './guards';
import { HttpError, notFound, orFail } from './http-error';
import { uploadRoom } from './uploads';

const TYPES: Record<AssetKind, string> = { model: 'model/gltf-binary', picture: 'image/webp' };

/** The budgets keep every asset well under this, so a larger file is not worth hashing. */
const LARGEST_ASSET = 25_000_000;

const sha256 = async (bytes: Uint8Array<ArrayBuffer>) =>
  Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');

interface Prepared extends Pick<Uploaded, 'name' | 'warnings'> {
  asset: StoredAsset;
  found: number | null;
}

/** Anyone who knows an asset's hash may fetch it. A list is its player's alone. */
export function assetsApi({ db, converter, limits, guards }: Backend): Router {
  const { hostPassword, counting, working } = guards;
  const weighed = guards.weighing('files', LARGEST_UPLOAD);
  const withFiles = uploadRoom();

  async function alreadyStored([file, ...others]: SentFile[]): Promise<Prepared | undefined> {
    if (!file || others.length > 0 || file.bytes.length > LARGEST_ASSET) return undefined;
    const asset = await findAsset(db, await sha256(file.bytes));
    return asset && { asset, name: labelOf(file.name), found: asset.triangles, warnings: [] };
  }

  async function converted(files: SentFile[], signal: AbortSignal): Promise<Prepared> {
    const { kind, name, content, triangles, warnings } = orFail(400, await converter.convert(files, signal));
    const [hash, bytes] = [await sha256(content), content.length];
    const asset = { hash, kind, bytes, content: Buffer.from(content), triangles: triangles?.kept ?? null };
    return { asset, name, found: triangles?.found ?? null, warnings };
  }

  async function upload(request: Request, response: Response, isScan: boolean): Promise<void> {
    const [{ player }, leaving] = [callerOf(request), new AbortController()];
    response.once('close', () => leaving.abort());
    orFail(413, await limits.whyNoRoom());
    const { asset, name, found, warnings } = await withFiles(
      request,
      async (files) => (await alreadyStored(files)) ?? converted(files, leaving.signal),
    );
    const listed = orFail(413, await (isScan ? addScan : addAsset)(db, player, name, asset));
    const triangles = found && asset.triangles && { triangles: { found, kept: asset.triangles } };
    response.json({ ...listed, warnings, ...triangles } satisfies Uploaded);
  }

  return Router()
    .get('/', async (request, response) => void response.json(await assetsOf(db, callerOf(request).player)))
    .post('/', hostPassword, counting('uploads'), weighed, (request, response) => upload(request, response, false))
    .post('/scans', hostPassword, weighed, (request, response) => upload(request, response, true))
    .get('/:hash', async (request, response) => {
      await spendOrFail(limits, 'files', request, 0);
      const asset = await findAsset(db, request.params.hash);
      if (!asset) throw new HttpError(404, 'This server has no such model or picture.');
      await spendOrFail(limits, 'files', request, asset.bytes / 1000);
      response.set({ 'Cache-Control': 'public, max-age=31536000, immutable', ETag: `"${asset.hash}"` });
      response.type(TYPES[asset.kind]).send(asset.content);
    })
    .delete('/:hash', counting('lookUps'), working, async (request, response) => {
      await unlistAsset(db, callerOf(request).player, request.params.hash);
      response.json({});
    })
    .use(notFound);
}
