import { sum } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { LobbyInfo, LobbySeat } from '#shared/protocol/lobby';
import { factionName } from '#shared/skirmish/armies/factions';
import type { Leave } from '#shared/skirmish/armies/roster';
import { choiceOf, SETTINGS } from '#shared/skirmish/setup/settings';
import { teamOf } from '#shared/skirmish/teams';
import { sheetsOf, UnitList } from '../../hud/briefing/unit-list';
import { teamLabel } from '../../ui/team-label';
import { ArmyPicker } from './army-picker';
import { SeatCard } from './parts';
import { send } from './send';

export interface SideProps {
  lobby: LobbyInfo;
  seat: Seat;
  holder: LobbySeat;
}

function Need({ setting, isOwner }: { setting: Leave; isOwner: boolean }) {
  const { name } = SETTINGS[setting];
  return (
    <div className="notice stack tight">
      <p>
        This army needs the table setting <strong>{name}</strong>, which is off. {choiceOf(setting, true).means}
      </p>
      {isOwner && <button onClick={() => send('allow', { setting })}>Switch on {name}</button>}
    </div>
  );
}

export function SideCard(props: SideProps) {
  const { lobby, seat, holder } = props;
  const { terms, isOwner } = lobby;
  const sheets = sheetsOf(terms, seat);
  const facts = [
    teamLabel(terms, teamOf({ terms }, seat)),
    factionName(terms.forces[seat]?.faction ?? ''),
    `${sum(sheets.map(({ points }) => points))} of ${holder.limit} points`,
  ];
  return (
    <SeatCard seat={seat} holder={holder}>
      <p>
        <strong>
          <bdi>{holder.side}</bdi>
        </strong>{' '}
        <span className="quiet">{facts.filter(Boolean).join(' · ')}</span>
      </p>
      {holder.mayPick && <ArmyPicker {...props} />}
      {holder.fixed && <p className="quiet small">The scenario fixes this army.</p>}
      {holder.needs.map((setting) => (
        <Need key={setting} setting={setting} isOwner={isOwner} />
      ))}
      <UnitList sheets={sheets} />
    </SeatCard>
  );
}
