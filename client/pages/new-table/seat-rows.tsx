import { range, unique } from '#shared/engine/collections';
import { Explained, Pick } from '../../ui/fields';
import { PlayedBy } from '../../ui/played-by';
import { SideMark } from '../../ui/side-mark';
import type { ChoicesProps } from './choices';
import { alliesIn, armiesAllowed, armiesAt, evenLimit, limitOf, limitsOffered } from './limits';

const tally = (units: string[]) =>
  unique(units)
    .map((name) => `${units.filter((unit) => unit === name).length} × ${name}`)
    .join(', ');

export function LimitField(props: ChoicesProps) {
  const { choices, choose } = props;
  const [limit, offered] = [evenLimit(props, choices.armies), limitsOffered(props)];
  const each = alliesIn(choices.teams).some(({ length }) => length > 1) ? 'a team' : 'a side';
  const options = offered.map((points) => [`${points} ${each}`, points] as const);
  const remedy = offered.length > 0 ? 'Pick a limit to deal armies that match.' : 'No armies fit, so change the teams.';
  return (
    <Explained
      means={
        limit === null
          ? `The teams need equal points. ${remedy}`
          : 'Each side picks from the armies built for its limit.'
      }
      urgent={limit === null}
    >
      <Pick
        label="Points limit"
        options={limit === null ? [['Unequal', null], ...options] : options}
        value={limit}
        onChange={(picked) => choose({ armies: (picked && armiesAt(props, picked)) || choices.armies })}
      />
    </Explained>
  );
}

export function SeatRows(props: ChoicesProps) {
  const {
    menu,
    scenario,
    choices: { seats, armies, teams },
    choose,
  } = props;
  const offeredTo = (seat: number) =>
    armiesAllowed(props).filter(({ limit }) => limit === limitOf(props, armies[seat]));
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
        options={offeredTo(seat).map(({ id, name, points }) => [`${name} (${points})`, id])}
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
      <p className="quiet small">{tally(menu.armies.find(({ id }) => id === armies[seat])?.units ?? [])}</p>
    </fieldset>
  ));
}
