import { useBuilding } from './building';
import { TotalGauge } from './total-gauge';

export function Total() {
  const { army, survey } = useBuilding();
  const { points, problems } = survey;
  const left = army.limit - points;
  return (
    <TotalGauge total={points} limit={army.limit} problems={problems.length}>
      points{' '}
      <span className={left < 0 ? 'bad' : 'quiet'}>· {left < 0 ? `${-left}\u00a0over` : `${left}\u00a0left`}</span>
    </TotalGauge>
  );
}
