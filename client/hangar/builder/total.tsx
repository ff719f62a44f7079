import { CircleCheck, TriangleAlert } from 'lucide-react';
import { counted } from '#shared/skirmish/figures';
import { useBuilding } from './building';

export function Total() {
  const { army, survey } = useBuilding();
  const { points, problems } = survey;
  const left = army.limit - points;
  return (
    <output className="army-total" aria-label="Total" data-over={left < 0}>
      <span className="row">
        <span className="grow">
          <strong>{points}</strong> of {army.limit} points{' '}
          <span className={left < 0 ? 'bad' : 'quiet'}>· {left < 0 ? `${-left}\u00a0over` : `${left}\u00a0left`}</span>
        </span>
        {problems.length === 0 ? (
          <span className="verdict legal">
            <CircleCheck size={15} /> Legal
          </span>
        ) : (
          <span className="verdict bad">
            <TriangleAlert size={15} /> {counted(problems.length, 'problem')}
          </span>
        )}
      </span>
      <span className="gauge">
        <span style={{ width: `${Math.min(100, (100 * points) / army.limit)}%` }} />
      </span>
    </output>
  );
}
