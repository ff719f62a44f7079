import { teamsOf } from '#shared/skirmish/teams';
import { useWholeBattle } from '../../battle/stage';
import { ReplayLink, ResultDialog } from '../../session/hud/dialogs/result';
import { SideMark } from '../../ui/side-mark';
import { teamLabel } from '../../ui/team-label';

export function ReviewLinks() {
  return (
    <>
      <ReplayLink report="Battle report" />
      <ReplayLink />
    </>
  );
}

function Tally() {
  const { terms, units, sides } = useWholeBattle();
  return (
    <table>
      <thead>
        <tr>
          <th>Side</th>
          <th>Units left</th>
          <th>Points destroyed</th>
        </tr>
      </thead>
      <tbody>
        {teamsOf(terms).flatMap((allies, team) =>
          allies.map((seat) => (
            <tr key={seat}>
              <td>
                <SideMark seat={seat} /> {terms.forces[seat]?.name}{' '}
                <span className="quiet small">{teamLabel(terms, team)}</span>
              </td>
              <td>
                {units.filter((unit) => unit.seat === seat && unit.status === 'fielded').length} of{' '}
                {terms.forces[seat]?.units.length}
              </td>
              <td>{sides[seat]?.pointsDestroyed}</td>
            </tr>
          )),
        )}
      </tbody>
    </table>
  );
}

export function BattleResult() {
  return (
    <ResultDialog review={<ReviewLinks />}>
      <Tally />
    </ResultDialog>
  );
}
