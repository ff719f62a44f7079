import type { Forecast } from '#shared/skirmish/attack/forecast';
import { chance } from '#shared/skirmish/figures';

export function OddsChart({ odds: { damage, critical, kill }, atTerrain }: { odds: Forecast; atTerrain?: boolean }) {
  return (
    <div className="odds">
      <span className="quiet" aria-hidden>
        Damage
      </span>
      <ul aria-label="Chance of each damage">
        {damage.map(({ value, p }) => (
          <li key={value} data-harm={value > 0}>
            <span>{chance(p)}</span> <i style={{ height: 2 + p * 22 }} />
            <span className="for-readers">for damage</span> <b>{value}</b>
          </li>
        ))}
      </ul>
      <p>
        {!atTerrain && (
          <>
            Critical <b>{chance(critical)}</b>
            <br />
          </>
        )}
        {atTerrain ? 'Collapse' : 'Kill'} <b>{chance(kill)}</b>
      </p>
    </div>
  );
}
