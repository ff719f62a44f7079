import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { type Asset, type AssetKind, assetPath } from '#shared/protocol/assets';
import { forgetAsset, megabytes, myAssets } from '../net/assets-api';
import { Failure } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { useTask } from '../ui/use-task';

export function EarlierUploads({ kind, onPick }: { kind: AssetKind; onPick(asset: Asset): void }) {
  const [listed, removal] = [useLoaded(myAssets), useTask()];
  const [removed, setRemoved] = useState<string[]>([]);
  const assets = listed.value?.filter((asset) => asset.kind === kind && !removed.includes(asset.hash)) ?? [];
  const remove = (hash: string) =>
    removal.run(() => forgetAsset(hash).then(() => setRemoved((gone) => [...gone, hash])));
  return (
    <>
      {assets.length > 0 && (
        <div className="stack tight">
          <h3>Your earlier uploads</h3>
          <ul className="earlier-uploads">
            {assets.map((asset) => (
              <li key={asset.hash}>
                <button type="button" className="grow" onClick={() => onPick(asset)}>
                  {kind === 'picture' && <img src={assetPath(asset.hash)} alt="" loading="lazy" />}
                  <bdi className="grow">{asset.name}</bdi>
                  <span className="quiet small">{megabytes(asset.bytes)}</span>
                </button>
                <button
                  type="button"
                  className="icon"
                  aria-label={`Remove ${asset.name} from the list`}
                  title="Remove from the list. Whatever uses it keeps it."
                  onClick={() => remove(asset.hash)}
                >
                  <Trash2 size={14} />
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
      <Failure message={listed.error ?? removal.error} />
    </>
  );
}
