import { useState, type CSSProperties, type ReactNode, type SyntheticEvent } from 'react';
import { createPortal } from 'react-dom';

const TIP_WIDTH = 240;

function beside({ left, top, bottom }: DOMRect): CSSProperties {
  const across = { left: Math.max(8, Math.min(left, innerWidth - TIP_WIDTH - 8)) };
  return top > innerHeight / 2 ? { ...across, bottom: innerHeight - top + 6 } : { ...across, top: bottom + 6 };
}

/** A word that explains itself on hover, tap or focus. */
export function Term({ means, children }: { means: string; children: ReactNode }) {
  const [place, setPlace] = useState<CSSProperties | null>(null);
  const show = ({ currentTarget }: SyntheticEvent) => setPlace(beside(currentTarget.getBoundingClientRect()));
  const hide = () => setPlace(null);
  return (
    <button
      type="button"
      className="term"
      aria-description={means}
      onMouseEnter={show}
      onFocus={show}
      onClick={show}
      onMouseLeave={hide}
      onBlur={hide}
    >
      {children}
      {place &&
        createPortal(
          <div role="tooltip" className="tip" style={place}>
            {means}
          </div>,
          document.body,
        )}
    </button>
  );
}
