import { useMemo } from 'react';
import { isRefusal } from '#shared/engine/refusal';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { counted } from '#shared/skirmish/figures';
import { fieldOf } from '#shared/skirmish/setup/field';
import { planOf } from '#shared/skirmish/survey/plan';
import { loadHangar } from '../../../hangar/loading';
import { useHangar } from '../../../hangar/state';
import { Failure } from '../../../ui/states';
import { useLoaded } from '../../../ui/use-loaded';
import { BattlefieldPlan } from '../../battlefield-plan';
import { useScenario } from './use-scenario';

export function TerrainCard({ lobby }: { lobby: LobbyInfo }) {
  const { terms } = lobby;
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
        <span className="quiet small">{counted(map.terrain.length, 'piece')}</span>
      </div>
      <BattlefieldPlan plan={plan} />
      <Failure message={error ?? null} />
    </section>
  );
}
