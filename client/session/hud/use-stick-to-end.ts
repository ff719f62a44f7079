import { useLayoutEffect, useRef, type UIEvent } from 'react';

/** Props for a list that follows its newest line, unless the reader has scrolled back. */
export function useStickToEnd(lines: unknown[]) {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list || lines.length === 0) return undefined;
    const follow = () => following.current && list.scrollTo({ top: list.scrollHeight });
    follow();
    // A neighbour may take some of the list's room.
    const observer = new ResizeObserver(follow);
    observer.observe(list);
    return () => observer.disconnect();
  }, [lines]);
  function onScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent) {
    following.current = scrollHeight - scrollTop - clientHeight < 60;
  }
  return { ref, onScroll, tabIndex: 0 };
}
