import { range, unique } from '#shared/engine/collections';
import { Pick } from '../../ui/fields';
import { PlayedBy } from '../../ui/played-by';
import { SideMark } from '../../ui/side-mark';
import { armiesAllowed, limitOf, type ChoicesProps } from './choices';

const tally = (units: string[]) =>
  unique(units)
    .map((name) => `${units.filter((unit) => unit === name).length} × ${name}`)
    .join(', ');

export function SeatRows({ menu, scenario, choices: { seats, armies, teams }, choose }: ChoicesProps) {
  const offered = armiesAllowed(menu, scenario).filter(({ limit }) => limit === limitOf(menu, armies));
  const teamCount = Math.max(Math.floor(seats.length / 2), ...scenario.asWritten.teams.map((team) => team ?? 0));
  const teamOptions = range(teamCount).map((index) => [`Team ${index + 1}`, index + 1] as const);
  return seats.map((who, seat) => (
    <fieldset key={seat} className="seat-row" aria-label={`Side ${seat + 1}`}>
      <strong className="row tight">
        <SideMark seat={seat} /> {seat + 1}
      </strong>
      <PlayedBy label="Played by" who={who} onChange={(picked) => choose({ seats: seats.with(seat, picked) })} />
      <Pick
        label="Army"
        options={offered.map(({ id, name, points }) => [`${name} (${points})`, id])}
        value={armies[seat] ?? ''}
        onChange={(army) => choose({ armies: armies.with(seat, army) })}
      />
      {seats.length > 2 && (
        <Pick
          label="Team"
          options={[['Alone', null], ...teamOptions]}
          value={teams[seat] ?? null}
          onChange={(team) => choose({ teams: teams.with(seat, team) })}
        />
      )}
      <p className="quiet small">{tally(offered.find(({ id }) => id === armies[seat])?.units ?? [])}</p>
    </fieldset>
  ));
}
