import { usesIn, withHashes } from '#shared/formats/bundle';
import type { Imported } from '#shared/formats/hangar-file';
import { isCardList, isDeck } from '#shared/protocol/hangar';
import { upload } from '../../net/assets-api';
import { titleOf } from '../files';

export interface Sending {
  /** Counted from 1. */
  place: number;
  count: number;
  /** The share of this one that has gone. */
  sent: number;
}

interface Watching {
  onProgress(sending: Sending): void;
  signal: AbortSignal;
}

/** Uploads what came inside a file, and has its items use the server's hashes. One that fails costs only itself. */
export async function withAssetsSent(imported: Imported, { onProgress, signal }: Watching): Promise<Imported> {
  const { assets = new Map<string, Uint8Array>(), files, ...rest } = imported;
  const [renamed, problems] = [new Map<string, string>(), [...imported.problems]];
  const uses = new Map(files.map((file) => [file, usesIn([file])]));
  for (const [index, [hash, bytes]] of [...assets].entries()) {
    const user = files.find((file) => uses.get(file)?.has(hash));
    if (!user) continue;
    const tell = (sent: number) => onProgress({ place: index + 1, count: assets.size, sent });
    // The name is what the player's list of uploads will show.
    const file = new File([bytes as Uint8Array<ArrayBuffer>], `${titleOf(user).replace(/[./\\]/g, ' ')} ${index + 1}`);
    try {
      tell(0);
      renamed.set(
        hash,
        (await upload([file], { onProgress: tell, signal, isScan: isDeck(user) || isCardList(user) })).hash,
      );
    } catch (error) {
      const why = signal.aborted ? 'You skipped it.' : (error as Error).message;
      problems.push(`${uses.get(user)?.get(hash)} was not uploaded. ${why}`);
    }
  }
  return { ...rest, problems, files: files.map((file) => withHashes(file, renamed)) };
}
