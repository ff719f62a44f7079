import { Minus, Plus } from 'lucide-react';

export interface Stepping {
  name: string;
  count: number;
  most: number;
  onMore(): void;
  onFewer(): void;
}

/** A button that can do nothing is not disabled outright, as it would lose the keyboard's focus. */
export function Stepper({ name, count, most, onMore, onFewer, tabIndex }: Stepping & { tabIndex?: number }) {
  return (
    <span className="stepper">
      <button
        className="icon"
        aria-label={`Take out one ${name}`}
        aria-disabled={count === 0}
        tabIndex={tabIndex}
        onClick={onFewer}
      >
        <Minus size={14} />
      </button>
      <span className={count > most ? 'bad' : count > 0 ? 'warning' : 'quiet'}>
        <strong>{count}</strong>
        <span className="quiet small">/{most}</span>
      </span>
      <button
        className="icon"
        aria-label={`Add one ${name}`}
        aria-disabled={count >= most}
        tabIndex={tabIndex}
        onClick={onMore}
      >
        <Plus size={14} />
      </button>
    </span>
  );
}
