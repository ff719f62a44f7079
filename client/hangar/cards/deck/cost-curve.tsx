import { countOf } from '#shared/cards/deck';
import { counted } from '#shared/engine/words';
import { sum } from '#shared/engine/collections';
import type { Searchable } from '../browser/finding';
import { curveOf, DEAREST, type Line } from './tallies';

/** Cards that have no cost are left out. */
export function CostCurve<Card>({ kit, lines: all }: { kit: Searchable<Card>; lines: Line<Card>[] }) {
  const lines = all.flatMap(({ card, count }) => {
    const cost = kit.costOf(card);
    return cost === undefined ? [] : { card: { cost }, count };
  });
  const curve = curveOf(lines);
  const average = sum(lines.map(({ card, count }) => card.cost * count)) / (countOf(lines) || 1);
  const names = curve.map((_, cost) => (cost === DEAREST ? `${cost}+` : `${cost}`));
  const inWords = curve.map((count, cost) => `${counted(count, 'card')} at ${names[cost]}`).join(', ');
  return (
    <div className="cost-curve stack tight">
      <div className="row">
        <h3 className="grow">Cost curve</h3>
        <span className="quiet small">Average {average.toFixed(1)}</span>
      </div>
      <div className="bars small" role="img" aria-label={`Cost curve: ${inWords}`}>
        {curve.map((count, cost) => (
          <div key={cost}>
            {count || ''}
            <span className="bar" style={{ height: (40 * count) / Math.max(1, ...curve) }} />
            <span className="quiet">{names[cost]}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
