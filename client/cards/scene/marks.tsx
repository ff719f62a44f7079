import { invalidate } from '@react-three/fiber';
import type { LiveTable } from './live-table';
import type { Spread } from './spread';

/** Lists an element among those that each frame moves. */
const enrolled =
  <Element, Mark>(list: Map<Element, Mark>, mark: Mark) =>
  (element: Element | null) => {
    if (!element) return undefined;
    list.set(element, mark);
    invalidate();
    return () => void list.delete(element);
  };

/** Numbers and arrows over the table. The panels say the same in words. */
export function Marks({ table, spread: { tags, arrows } }: { table: LiveTable; spread: Spread }) {
  return (
    <div className="card-marks" aria-hidden>
      <svg>
        {arrows.map((arrow, place) => (
          <g key={place} ref={enrolled(table.arrows, arrow)} data-arrow={arrow.kind}>
            <path data-part="shaft" className="casing" />
            <path data-part="head" />
            <path data-part="shaft" />
          </g>
        ))}
      </svg>
      {tags.map((tag) => (
        <span key={tag.key} ref={enrolled(table.tags, tag)} data-tone={tag.tone} data-small={tag.small}>
          {tag.text}
        </span>
      ))}
    </div>
  );
}
