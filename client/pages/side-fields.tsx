import { unique } from '#shared/engine/collections';
import type { NewTable } from '#shared/protocol/requests';
import type { ArmySummary } from '#shared/protocol/responses';
import { SideMark } from '../ui/side-mark';

type Who = NewTable['seats'][number];

const PLAYERS: Record<Who, string> = {
  me: 'Me, on this screen',
  friend: 'A friend, by link',
  computer: 'The computer',
};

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
      <label className="field">
        Played by
        <select value={who} onChange={({ target }) => onWho(target.value as Who)}>
          {Object.entries(PLAYERS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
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
