import { type ReactNode, useEffect } from 'react';
import { Chat } from '../session/hud/chat';
import { openDialog } from '../session/hud/dialogs/open-dialog';
import { SettingsDialog } from '../session/hud/dialogs/settings';
import { Notice } from '../session/hud/notice';
import { TableFrame } from '../session/hud/table-frame';
import { listenToKeys } from '../session/keys';
import { useSession } from '../session/session';
import { TypedResultDialog } from './asking/result-dialog';
import { TracksDialog } from './asking/tracks-dialog';
import { WarBanner } from './asking/war-banner';
import { Tracks } from './board/tracks';
import { TurnSteps } from './board/turn-steps';
import { WarMap } from './board/war-map';
import { NO_WAR_FOCUS, type Tab, useWarFocus } from './focus';
import { WAR_BINDINGS, WarHelp } from './help';
import { InColours } from './in-colours';
import { campaignPresenter, useMyPrompt, useWar } from './presenter';
import { PilotDialog } from './rosters/pilot-dialog';
import { PilotsTab } from './rosters/pilots-tab';
import { TeamsTab } from './rosters/teams-tab';
import { WarLog } from './war-log';
import { WarResult } from './war-result';
import { WarTopBar } from './war-top-bar';
import './board/board.css';
import './campaign.css';

const DIALOGS = { settings: SettingsDialog, help: WarHelp, referee: TracksDialog, result: TypedResultDialog };
const TABS = { Teams: TeamsTab, Pilots: PilotsTab, 'War log': WarLog };

/** The map with all its panels. A page may put its own banner in place of the game's. */
export function CampaignScreen({ banner }: { banner?: ReactNode }) {
  const view = useWar();
  const { tab, pilot } = useWarFocus();
  const atTable = useSession(({ table }) => table !== null);
  const isInBase = useMyPrompt()?.kind === 'base';
  const Panel = TABS[tab];

  useEffect(() => {
    const stop = listenToKeys(() => openDialog('help'), WAR_BINDINGS);
    return () => {
      stop();
      useWarFocus.setState(NO_WAR_FOCUS);
    };
  }, []);
  useEffect(() => void (isInBase && useWarFocus.setState({ tab: 'Teams' })), [isInBase]);

  return (
    <InColours map={view.terms.map}>
      <TableFrame presenter={campaignPresenter} title={view.terms.name} dialogs={DIALOGS}>
        <WarTopBar view={view} />
        <main className="war-screen">
          <aside className="war-margin scrolls stack" aria-label="The war" tabIndex={0}>
            <TurnSteps view={view} />
            <Tracks view={view} />
          </aside>
          <div className="war-middle">
            {banner ?? <WarBanner view={view} />}
            <WarMap view={view} />
            <Notice />
          </div>
          <aside className="war-column" aria-label="Rosters and log">
            <div className="row tight">
              {(Object.keys(TABS) as Tab[]).map((name) => (
                <button
                  key={name}
                  className="grow"
                  aria-pressed={name === tab}
                  onClick={() => useWarFocus.setState({ tab: name })}
                >
                  {name}
                </button>
              ))}
            </div>
            <div className="war-panel scrolls stack" role="group" aria-label={tab} tabIndex={0}>
              <Panel view={view} />
            </div>
            {atTable && <Chat />}
          </aside>
        </main>
        {pilot !== null && <PilotDialog view={view} id={pilot} />}
        {!banner && <WarResult view={view} />}
      </TableFrame>
    </InColours>
  );
}
