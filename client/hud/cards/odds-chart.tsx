import type { Forecast } from '#shared/skirmish/attack/forecast';
import { percent } from '#shared/skirmish/figures';

export function OddsChart({ odds: { damage, critical, kill } }: { odds: Forecast }) {
  return (
    <div className="odds">
      <ul aria-label="Chance of each damage">
        {damage.map(({ value, p }) => (
          <li key={value} data-harm={value > 0}>
            <span>{percent(p)}</span> <i style={{ height: 2 + p * 30 }} />
            <span className="for-readers">for damage</span> <b>{value}</b>
          </li>
        ))}
      </ul>
      <p>
        Critical <b>{percent(critical)}</b>
        <br />
        Kill <b>{percent(kill)}</b>
      </p>
    </div>
  );
}
