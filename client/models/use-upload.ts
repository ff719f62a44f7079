import { useCallback, useEffect, useRef, useState } from 'react';
import type { AssetKind, Uploaded } from '#shared/protocol/assets';
import { upload } from '../net/assets-api';

const WRONG_KIND: Record<AssetKind, string> = {
  model: 'That is a picture. A model is a GLB, glTF, STL or OBJ file.',
  picture: 'That is a model. A picture is a PNG, JPEG or WebP file.',
};

export type Uploading = ReturnType<typeof useUpload>;

/** One upload at a time, which is cancelled if its owner goes. `sent` is null while there is none. */
export function useUpload(kind: AssetKind, onUploaded: (uploaded: Uploaded) => void) {
  const [sent, setSent] = useState<number | null>(null);
  const [error, setError] = useState<string | null>(null);
  const current = useRef<AbortController>(null);
  const deliver = useRef(onUploaded);
  useEffect(() => void (deliver.current = onUploaded));
  useEffect(() => () => current.current?.abort(), []);

  const start = useCallback(
    async (files: File[] | Promise<File[]>) => {
      current.current?.abort();
      const { signal } = (current.current = new AbortController());
      setSent(0);
      setError(null);
      try {
        const uploaded = await upload(await files, { onProgress: setSent, signal });
        if (uploaded.kind === kind) deliver.current(uploaded);
        else setError(WRONG_KIND[kind]);
      } catch (failure) {
        if (signal.aborted) return;
        setError((failure as Error).message);
      }
      setSent(null);
    },
    [kind],
  );

  function cancel() {
    current.current?.abort();
    setSent(null);
  }
  return { sent, error, start, cancel };
}
