import { range, unique } from '#shared/engine/collections';
import { listed } from '#shared/skirmish/figures';
import { SETTINGS } from '#shared/skirmish/setup/settings';
import type { UnitSheet } from '#shared/skirmish/terms';
import { Pick } from '../../ui/fields';
import { PlayedBy } from '../../ui/played-by';
import { SideMark } from '../../ui/side-mark';
import { ArmySelect, WhyBarred } from '../armies/army-select';
import type { Offer } from '../armies/offers';
import { HangarLink } from '../hangar-link';
import type { ChoicesProps } from './choices';
import { PointsInput } from './limit-field';
import { hasAllies } from './limits';

function tally(sheets: UnitSheet[]): string {
  const units = sheets.map(({ profile }) => profile.name);
  return unique(units)
    .map((name) => `${units.filter((unit) => unit === name).length} × ${name}`)
    .join(', ');
}

function AboutArmy({
  taken,
  isFriends,
  fixed,
}: {
  taken: Offer | undefined;
  isFriends: boolean;
  fixed: boolean | undefined;
}) {
  if (!taken)
    return (
      <p className="warning small">
        No army fits this limit. Raise it, or <HangarLink>build one in the hangar</HangarLink>
      </p>
    );
  const needs = taken.needs.map((id) => SETTINGS[id].name);
  return (
    <>
      <p className="quiet small">
        {tally(taken.sheets)}
        {fixed && '. The scenario fixes this army.'}
        {isFriends && !fixed && !taken.barred && '. Your friend can pick another in the lobby.'}
      </p>
      {needs.length > 0 && <p className="warning small">This army needs {listed(needs)}, so the table has it on.</p>}
      <WhyBarred offer={taken} />
    </>
  );
}

export function SeatRows({ scenario, choices: { seats, armies, teams, limits }, sides, choose }: ChoicesProps) {
  const teamCount = Math.max(Math.floor(seats.length / 2), ...scenario.asWritten.teams.map((team) => team ?? 0));
  const teamOptions = range(teamCount).map((index) => [`Team ${index + 1}`, index + 1] as const);
  return seats.map((who, seat) => (
    <fieldset key={seat} className="seat-row" aria-label={`Side ${seat + 1}`}>
      <strong className="row tight">
        <SideMark seat={seat} /> {seat + 1}
      </strong>
      <PlayedBy label="Played by" who={who} onChange={(picked) => choose({ seats: seats.with(seat, picked) })} />
      <ArmySelect
        offers={sides[seat]?.offers ?? []}
        picked={sides[seat]?.taken}
        otherwise="None fits"
        disabled={scenario.asWritten.fixed[seat]}
        onPick={({ pick }) => choose({ armies: armies.with(seat, pick) })}
      />
      {seats.length > 2 && (
        <Pick
          label="Team"
          options={[['Alone', null], ...teamOptions]}
          value={teams[seat] ?? null}
          onChange={(team) => choose({ teams: teams.with(seat, team) })}
        />
      )}
      {hasAllies(teams) && (
        <PointsInput
          label="Limit"
          value={limits[seat]}
          onChange={(limit) => choose({ limits: limits.with(seat, limit) })}
        />
      )}
      <div className="stack tight">
        <AboutArmy taken={sides[seat]?.taken} isFriends={who === 'friend'} fixed={scenario.asWritten.fixed[seat]} />
      </div>
    </fieldset>
  ));
}
