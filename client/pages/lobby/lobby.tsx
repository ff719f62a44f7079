import { lazy, Suspense, useState } from 'react';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { teamOf } from '#shared/skirmish/teams';
import { Briefing } from '../../hud/briefing/briefing';
import { Page } from '../../ui/page';
import { Loading } from '../../ui/states';
import { teamLabel } from '../../ui/team-label';
import { LobbyChat, LobbyLinks } from './parts';
import { ReadyBar } from './ready-bar';
import { SideCard } from './side-card';
import { TerrainCard } from './terrain/terrain-card';
import { useReadiness } from './use-readiness';

const TerrainScreen = lazy(() => import('./terrain/terrain-screen'));

export default function Lobby({ lobby }: { lobby: LobbyInfo }) {
  const { title, seats, terms } = lobby;
  const [inEditor, setInEditor] = useState(false);
  const readiness = useReadiness(lobby);
  if (inEditor) {
    return (
      <Suspense fallback={<Loading what="the editor" />}>
        <TerrainScreen lobby={lobby} onClose={() => setInEditor(false)} />
      </Suspense>
    );
  }
  return (
    <Page title={`Lobby · ${title}`}>
      <LobbyLinks lobby={lobby} teamLabelAt={(seat) => teamLabel(terms, teamOf({ terms }, seat))} />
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
          <LobbyChat lobby={lobby} />
        </div>
      </div>
      <ReadyBar {...readiness} />
    </Page>
  );
}
