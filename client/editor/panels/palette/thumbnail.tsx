import { useEffect, useRef } from 'react';
import { THUMBNAIL } from './studio';
import { useThumbnails } from './thumbnails';

export function Thumbnail({ kind }: { kind: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = useThumbnails((taken) => taken[kind]);
  useEffect(() => {
    if (picture) canvas.current?.getContext('2d')?.drawImage(picture, 0, 0);
  }, [picture]);
  return <canvas ref={canvas} className="thumbnail" {...THUMBNAIL} aria-hidden />;
}
