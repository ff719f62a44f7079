import { useState } from 'react';
import type { Seat } from '#shared/engine/game';
import { isRefusal } from '#shared/engine/refusal';
import { counted } from '#shared/engine/words';
import type { Army } from '#shared/formats/army';
import type { CampaignLobbyInfo } from '#shared/protocol/campaign';
import type { TeamPick } from '#shared/protocol/requests';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { choiceOf, isDefault, type SettingId, SETTINGS } from '#shared/skirmish/setup/settings';
import { InColours } from '../../campaign/in-colours';
import { loadHangar } from '../../hangar/loading';
import { flush } from '../../hangar/saving';
import { ArmyCards } from '../../hangar/shared-cards';
import { useHangar } from '../../hangar/state';
import { Page } from '../../ui/page';
import { WhenLoaded } from '../../ui/states';
import { useLoaded } from '../../ui/use-loaded';
import { useShelf } from '../armies/offers';
import { HangarLink } from '../hangar-link';
import { LobbyChat, LobbyLinks, SeatCard } from '../lobby/parts';
import { ReadyBar } from '../lobby/ready-bar';
import { send } from '../lobby/send';
import { OPTION_TERMS } from './option-fields';
import { Overview } from './overview';
import { TeamPicks, whyNotPicks } from './team-picks';
import '../new-table/new-table.css';

function TeamSheet({ army }: { army: Army }) {
  const roster = musterArmy(
    army,
    useHangar(({ stock }) => stock),
  );
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <bdi>{army.name}</bdi>{' '}
        <span className="quiet small">
          {counted(army.units.length, 'unit')}
          {!isRefusal(roster) && `, ${roster.points} points`}
        </span>
      </summary>
      {isOpen && <ArmyCards file={army} />}
    </details>
  );
}

/** Picks that are not yet legal stay here, and the side keeps the Teams that it has. */
function Picker({ lobby: { map, options, seats }, seat }: { lobby: CampaignLobbyInfo; seat: Seat }) {
  const siding = { map, options, seat, shelf: useShelf() };
  const [tried, setTried] = useState<TeamPick[]>();
  const picks = tried ?? seats[seat]?.picks ?? seats[seat]?.teams.map(() => '') ?? [];
  async function take(teams: TeamPick[]) {
    setTried(teams);
    if (whyNotPicks(siding, teams)) return;
    await flush();
    send('pick-teams', { seat, teams });
  }
  return (
    <>
      <TeamPicks {...siding} picks={picks} onChange={take} />
      <div className="row">
        <HangarLink>Build a Team</HangarLink>
        {picks.some((pick) => typeof pick !== 'string') && (
          <button onClick={() => take(picks)}>Take fresh copies from my hangar</button>
        )}
      </div>
    </>
  );
}

function Terms({ lobby: { options } }: { lobby: CampaignLobbyInfo }) {
  const settings = (Object.keys(SETTINGS) as SettingId[]).filter((id) => !isDefault(id, options.battle[id]));
  const terms = [
    { name: 'Points limit', means: `${options.limit} for each Team.` },
    ...(['historical', 'carriesMorale'] as const).filter((id) => options[id]).map((id) => OPTION_TERMS[id]),
    ...settings.map((id) => ({ name: SETTINGS[id].name, means: choiceOf(id, options.battle[id]).means })),
  ];
  return terms.map(({ name, means }) => (
    <p key={name}>
      <strong>{name}:</strong> {means}
    </p>
  ));
}

const load = () => loadHangar().then(() => true);

export default function CampaignLobby({ lobby }: { lobby: CampaignLobbyInfo }) {
  const loaded = useLoaded(load);
  return (
    <InColours map={lobby.map}>
      <Page title={`Lobby · ${lobby.title}`}>
        <LobbyLinks lobby={lobby} />
        <div className="lobby-sides">
          {lobby.seats.map((holder, seat) => (
            <SeatCard key={seat} seat={seat} holder={holder}>
              <strong>{holder.side}</strong>
              <WhenLoaded loaded={loaded} what="the Teams">
                {() => (
                  <>
                    {holder.teams.map((army, place) => (
                      <TeamSheet key={place} army={{ ...army, limit: lobby.options.limit }} />
                    ))}
                    {holder.mayPick && <Picker lobby={lobby} seat={seat} />}
                  </>
                )}
              </WhenLoaded>
            </SeatCard>
          ))}
        </div>
        <div className="lobby-rest">
          <section className="card stack" aria-label="The campaign">
            <Overview map={lobby.map} />
            <Terms lobby={lobby} />
          </section>
          <LobbyChat lobby={lobby} />
        </div>
        <ReadyBar lobby={lobby} />
      </Page>
    </InColours>
  );
}
