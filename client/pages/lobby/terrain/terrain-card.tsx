import { useMemo } from 'react';
import { isRefusal } from '#shared/engine/refusal';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { fieldOf } from '#shared/skirmish/setup/field';
import { planOf } from '#shared/skirmish/survey/plan';
import { loadHangar } from '../../../hangar/loading';
import { useHangar } from '../../../hangar/state';
import { Failure } from '../../../ui/states';
import { useLoaded } from '../../../ui/use-loaded';
import { BattlefieldPlan } from '../../battlefield-plan';
import { useScenario } from './use-scenario';

export function TerrainCard({ lobby, onOpen }: { lobby: LobbyInfo; onOpen(): void }) {
  const { terms, seats } = lobby;
  const { error } = useLoaded(loadHangar);
  const [{ map }, stock] = [useScenario(lobby), useHangar((hangar) => hangar.stock)];
  const plan = useMemo(() => {
    const field = fieldOf(map, stock);
    // The table is bare until the kit has loaded.
    return planOf(isRefusal(field) ? terms : { ...terms, field });
  }, [terms, map, stock]);
  return (
    <section className="card stack tight" aria-label="Terrain">
      <div className="row">
        <h2 className="grow">Terrain</h2>
        <button onClick={onOpen}>
          {seats.some(({ mine }) => mine) ? 'Adjust the terrain' : 'Look at the terrain'}
        </button>
      </div>
      <BattlefieldPlan plan={plan} />
      <Failure message={error ?? null} />
    </section>
  );
}
