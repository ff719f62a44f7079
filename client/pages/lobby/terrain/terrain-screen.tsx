import { ArrowLeft } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { editBetween } from '#shared/protocol/terrain-edits';
import { shareGestures } from '../../../battle/share-gestures';
import { EditorCanvas } from '../../../editor/canvas/editor-canvas';
import { DeskContext, type Desk } from '../../../editor/desk';
import { Workshop } from '../../../editor/workshop';
import { useHangar } from '../../../hangar/state';
import { Loading } from '../../../ui/states';
import { useTitle } from '../../../ui/use-title';
import { ReadyRow } from '../ready-bar';
import { useReadiness } from '../use-readiness';
import { ChatButton } from './chat-button';
import { changeTerrain, redoTerrain, undoTerrain, useSharedTerrain } from './shared-terrain';
import { useScenario } from './use-scenario';
import './terrain.css';

function useLobbyDesk(lobby: LobbyInfo): Desk {
  const scenario = useScenario(lobby);
  const canUndo = useSharedTerrain(({ history }) => history.past.length > 0);
  const canRedo = useSharedTerrain(({ history }) => history.future.length > 0);
  return useMemo(
    () => ({
      scenario,
      scope: 'terrain',
      // It is compared with the terrain that it was made from, so it never reverses what others have done since.
      change: (next, merge) => changeTerrain(editBetween(scenario.map.terrain, next.map.terrain), merge),
      undo: canUndo ? undoTerrain : null,
      redo: canRedo ? redoTerrain : null,
    }),
    [scenario, canUndo, canRedo],
  );
}

/** A spectator gets the table and its measuring tools, without the panels. */
function Gallery({ desk, bar }: { desk: Desk; bar: ReactNode }) {
  const loaded = useHangar((hangar) => hangar.loaded);
  return (
    <DeskContext value={desk}>
      <div className="workshop">
        <header className="row">{bar}</header>
        <main>
          <div className="editor-table grow">{loaded ? <EditorCanvas /> : <Loading what="the terrain kit" />}</div>
        </main>
      </div>
    </DeskContext>
  );
}

export default function TerrainScreen({ lobby, onClose }: { lobby: LobbyInfo; onClose(): void }) {
  const desk = useLobbyDesk(lobby);
  const readiness = useReadiness(lobby);
  useTitle(`Terrain · ${lobby.title}`);
  useEffect(shareGestures, []);
  const Screen = lobby.seats.some(({ mine }) => mine) ? Workshop : Gallery;
  const bar = (
    <>
      <button onClick={onClose}>
        <ArrowLeft size={16} /> Lobby
      </button>
      <h1 dir="auto">{lobby.terms.name}</h1>
      <ChatButton />
      <ReadyRow {...readiness} />
    </>
  );
  return <Screen desk={desk} bar={bar} />;
}
