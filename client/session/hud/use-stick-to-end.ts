import { useLayoutEffect, useRef, type UIEvent } from 'react';

/** Props for a list that follows its newest line, unless the reader has scrolled back. */
export function useStickToEnd(lines: unknown[]) {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const placedAt = useRef(0);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list || lines.length === 0) return undefined;
    const follow = () => {
      if (!following.current) return;
      list.scrollTo({ top: list.scrollHeight });
      placedAt.current = list.scrollTop;
    };
    follow();
    // A neighbour may take some of the list's room.
    const observer = new ResizeObserver(follow);
    observer.observe(list);
    return () => observer.disconnect();
  }, [lines]);
  function onScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent) {
    // Our own scrolling is reported late, by when the list may have grown again.
    if (scrollTop !== placedAt.current) following.current = scrollHeight - scrollTop - clientHeight < 60;
  }
  return { ref, onScroll, tabIndex: 0 };
}
