import { unique } from '#shared/engine/collections';
import type { ArmySummary } from '#shared/protocol/responses';
import { PlayedBy, type Who } from '../ui/played-by';
import { SideMark } from '../ui/side-mark';

interface SideFieldsProps {
  seat: number;
  armies: ArmySummary[];
  army: string;
  who: Who;
  onArmy(army: string): void;
  onWho(who: Who): void;
}

const tally = (units: string[]) =>
  unique(units)
    .map((name) => `${units.filter((unit) => unit === name).length} × ${name}`)
    .join(', ');

export function SideFields({ seat, armies, army, who, onArmy, onWho }: SideFieldsProps) {
  const limits = unique(armies.map(({ limit }) => limit)).toSorted((a, b) => a - b);
  return (
    <section className="card stack" aria-label={`Side ${seat + 1}`}>
      <h2 className="row">
        <SideMark seat={seat} /> Side {seat + 1}
      </h2>
      <PlayedBy label="Played by" who={who} onChange={onWho} />
      <label className="field">
        Army
        <select value={army} onChange={({ target }) => onArmy(target.value)}>
          {limits.map((limit) => (
            <optgroup key={limit} label={`Up to ${limit} points`}>
              {armies
                .filter((each) => each.limit === limit)
                .map(({ id, name, points }) => (
                  <option key={id} value={id}>
                    {name} ({points} points)
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      <p className="quiet small">{tally(armies.find(({ id }) => id === army)?.units ?? [])}</p>
    </section>
  );
}
