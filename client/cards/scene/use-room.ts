import { type RefCallback, useCallback, useState } from 'react';
import type { Room } from './framing';

/** The size of the element that is given the ref, once it has one. */
export function useRoom(): [Room | null, RefCallback<HTMLElement>] {
  const [room, setRoom] = useState<Room | null>(null);
  const measure = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0 && height > 0) setRoom({ width, height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [room, measure];
}
