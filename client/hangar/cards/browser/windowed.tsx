import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { unique } from '#shared/engine/collections';
import { cellAfter, cellsInView, type Layout } from './layout';

interface WindowedProps {
  label: string;
  /** What each cell shows. */
  places: number[];
  current: number;
  layoutFor(width: number): Layout;
  onCurrent(place: number): void;
  /** A key that was pressed in a cell, and does not move. */
  onKey?: ((event: KeyboardEvent, place: number) => void) | undefined;
  children(place: number, cellWidth: number): ReactNode;
}

/** In a cell's field, these go on to the same field of another cell. The other keys are the field's own. */
const FIELD_KEYS: Record<string, string> = { Enter: 'ArrowDown', ArrowDown: 'ArrowDown', ArrowUp: 'ArrowUp' };

/** A list or grid that renders only the cells in view, and the current one, which holds the keyboard's focus. */
export function Windowed({ label, places, current, layoutFor, onCurrent, onKey, children }: WindowedProps) {
  const frame = useRef<HTMLDivElement>(null);
  const toFocus = useRef<string>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [top, setTop] = useState(0);
  const layout = layoutFor(width);
  const { columns, cellWidth, rowHeight } = layout;
  const at = places.indexOf(current);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const cell = frame.current?.querySelector('[data-current=true]');
    // While a pointer is down, scrolling would move the button from under it.
    if (!cell?.matches(':active')) cell?.scrollIntoView({ block: 'nearest' });
    const control =
      toFocus.current && (cell?.querySelector<HTMLElement>(toFocus.current) ?? cell?.querySelector('button'));
    toFocus.current = null;
    if (control) control.focus();
    if (control instanceof HTMLInputElement) control.select();
  }, [current, at, rowHeight]);

  function press(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.nativeEvent.isComposing) return;
    const isInField = event.target instanceof HTMLInputElement;
    const key = isInField ? (FIELD_KEYS[event.key] ?? '') : event.key;
    const next = places[cellAfter(key, at, places.length, layout, height) ?? -1];
    if (next === undefined) return isInField ? undefined : onKey?.(event, current);
    event.preventDefault();
    if (next === current) return;
    toFocus.current = isInField ? 'input' : 'button';
    onCurrent(next);
  }

  const cells = width === 0 ? [] : unique([...cellsInView(layout, places.length, top, height), at]);
  return (
    <div ref={frame} className="windowed" onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}>
      <ul aria-label={label} style={{ height: Math.ceil(places.length / columns) * rowHeight }} onKeyDown={press}>
        {cells
          .toSorted((a, b) => a - b)
          .map((cell) => {
            const place = places[cell];
            if (place === undefined) return null;
            const [left, down] = [(cell % columns) * cellWidth, Math.floor(cell / columns) * rowHeight];
            return (
              <li
                key={place}
                aria-posinset={cell + 1}
                aria-setsize={places.length}
                data-current={place === current}
                style={{ left, top: down, width: cellWidth, height: rowHeight }}
                onFocus={() => onCurrent(place)}
              >
                {children(place, cellWidth)}
              </li>
            );
          })}
      </ul>
    </div>
  );
}
