import { useLayoutEffect, useRef, type UIEvent } from 'react';

/** Props for a list that follows its newest line, unless the reader has scrolled back. */
export function useStickToEnd(lines: unknown[]) {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current && lines.length > 0) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, [lines]);
  function onScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent) {
    following.current = scrollHeight - scrollTop - clientHeight < 60;
  }
  return { ref, onScroll, tabIndex: 0 };
}
