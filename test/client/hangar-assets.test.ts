import { beforeEach, expect, it, vi } from 'vitest';
import { assetsIn } from '#shared/formats/bundle';
import { blankScenario } from '#shared/formats/scenario-file';
import { download } from '../../client/hangar/download';
import { exportFile } from '../../client/hangar/exporting';
import { withAssetsSent } from '../../client/hangar/shelf/sending-assets';
import { useHangar } from '../../client/hangar/state';
import { fetchAsset, upload } from '../../client/net/assets-api';

vi.mock('../../client/net/assets-api');
vi.mock('../../client/hangar/download');
beforeEach(() => void vi.resetAllMocks());

const [MAT, TOWER, STORED] = ['a', 'b', 'c'].map((digit) => digit.repeat(64));
const blank = blankScenario();
const tower = { piece: 'model', at: [9, 9], rotation: 0, model: { hash: TOWER, colliders: [] } };
const scenario = { ...blank, map: { ...blank.map, table: { ...blank.map.table, picture: MAT }, terrain: [tower] } };
const assets = new Map([MAT, TOWER].map((hash) => [hash, new Uint8Array([1, 2, 3])]));
const imported = { name: 'raid.json', files: [scenario], assets, problems: [], warnings: [] };

it('imports under the server’s hashes, and loses only an upload that is refused', async () => {
  upload.mockRejectedValueOnce(new Error('It is not a picture.')).mockResolvedValueOnce({ hash: STORED });
  const told = [];
  const onProgress = (sending) => told.push(sending);
  const { files, problems } = await withAssetsSent(imported, { onProgress, signal: new AbortController().signal });
  expect(assetsIn(files[0])).toEqual([MAT, STORED]);
  expect(problems).toEqual(['The mat picture of New scenario was not uploaded. It is not a picture.']);
  expect(told.at(-1)).toEqual({ place: 2, count: 2, sent: 0 });
});

it('keeps the item when its uploads are skipped', async () => {
  upload.mockImplementation(async (_, { signal }) => signal.throwIfAborted());
  const { files, problems } = await withAssetsSent(imported, { onProgress() {}, signal: AbortSignal.abort() });
  expect(files).toEqual([scenario]);
  expect(problems).toEqual([expect.stringContaining('You skipped it'), expect.stringContaining('You skipped it')]);
});

it('exports the uploads that it can fetch, and says that one is missing', async () => {
  fetchAsset.mockRejectedValueOnce(new Error('Not here.')).mockResolvedValueOnce(assets.get(TOWER));
  await exportFile('Raid', scenario);
  expect(JSON.parse(download.mock.lastCall[1])).toEqual({ ...scenario, assets: { [TOWER]: 'AQID' } });
  expect(useHangar.getState().notices).toEqual([expect.stringContaining('without 1 upload')]);
});
