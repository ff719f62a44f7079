import { lazy, Suspense, useState } from 'react';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { listed } from '#shared/skirmish/figures';
import { teamOf } from '#shared/skirmish/teams';
import { teamLabel } from '../../ui/team-label';
import { Briefing } from '../../hud/briefing/briefing';
import { Chat } from '../../session/hud/chat';
import { InviteLinks } from '../../session/hud/invite-links';
import { Page } from '../../ui/page';
import { Loading } from '../../ui/states';
import { ReadyBar } from './ready-bar';
import { SideCard } from './side-card';
import { TerrainCard } from './terrain/terrain-card';
import './lobby.css';

const TerrainScreen = lazy(() => import('./terrain/terrain-screen'));

export default function Lobby({ lobby }: { lobby: LobbyInfo }) {
  const { title, seats, spectators, isOwner, terms } = lobby;
  const [inEditor, setInEditor] = useState(false);
  if (inEditor) {
    return (
      <Suspense fallback={<Loading what="the editor" />}>
        <TerrainScreen lobby={lobby} onClose={() => setInEditor(false)} />
      </Suspense>
    );
  }
  return (
    <Page title={`Lobby · ${title}`}>
      {isOwner && (
        <details className="card lobby-links" open={seats.some(({ name }) => name === null)}>
          <summary>Invite</summary>
          <div className="stack">
            <InviteLinks table={lobby} teamLabelAt={(seat) => teamLabel(terms, teamOf({ terms }, seat))} />
          </div>
        </details>
      )}
      <div className="lobby-sides">
        {seats.map((holder, seat) => (
          <SideCard key={seat} lobby={lobby} seat={seat} holder={holder} />
        ))}
      </div>
      <div className="lobby-rest">
        <section className="card stack" aria-label="Briefing">
          <h2>Briefing</h2>
          <Briefing battle={{ terms }} seats={seats} withoutSides />
        </section>
        <div className="stack">
          <TerrainCard lobby={lobby} onOpen={() => setInEditor(true)} />
          <section className="card stack tight" aria-label="Table talk">
            <h2>Chat</h2>
            {spectators.length > 0 && (
              <p className="quiet small">
                Watching: <bdi>{listed(spectators)}</bdi>
              </p>
            )}
            <Chat />
          </section>
        </div>
      </div>
      <ReadyBar lobby={lobby} />
    </Page>
  );
}
