import { useEffect, useState } from 'react';
import { assetPath } from '#shared/protocol/assets';

/** An uploaded picture, once it has loaded. One that is missing never does, which leaves the plain mat. */
export function usePicture(hash: string | undefined): HTMLImageElement | undefined {
  const [loaded, setLoaded] = useState<{ hash: string; image: HTMLImageElement }>();
  useEffect(() => {
    if (!hash) return;
    const [image, loading] = [new Image(), new AbortController()];
    image.addEventListener('load', () => setLoaded({ hash, image }), { signal: loading.signal });
    image.src = assetPath(hash);
    return () => loading.abort();
  }, [hash]);
  return loaded && loaded.hash === hash ? loaded.image : undefined;
}
