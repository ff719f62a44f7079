import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/engine/words';

interface TotalGaugeProps {
  total: number;
  limit: number;
  problems: number;
  /** What is counted. It follows the limit. */
  children: ReactNode;
}

/** How full an army or a deck is, and whether it is legal. */
export const TotalGauge = ({ total, limit, problems, children }: TotalGaugeProps) => (
  <output className="army-total" aria-label="Total" data-over={total > limit}>
    <span className="row">
      <span className="grow">
        <strong>{total}</strong> of {limit} {children}
      </span>
      {problems === 0 ? (
        <span className="verdict legal">
          <CircleCheck size={15} /> Legal
        </span>
      ) : (
        <span className="verdict bad">
          <TriangleAlert size={15} /> {counted(problems, 'problem')}
        </span>
      )}
    </span>
    <span className="gauge">
      <span style={{ width: `${Math.min(100, (100 * total) / limit)}%` }} />
    </span>
  </output>
);
