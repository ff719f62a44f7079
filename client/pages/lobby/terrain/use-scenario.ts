import { useMemo } from 'react';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import type { LobbyInfo } from '#shared/protocol/lobby';
import { useSharedTerrain } from './shared-terrain';

/** The lobby's scenario, with its terrain. Someone coming or going does not make it a new object. */
export function useScenario({ scenario }: LobbyInfo): ScenarioWithMap {
  const terrain = useSharedTerrain(({ shown }) => shown);
  const written = useMemo(() => JSON.stringify(scenario), [scenario]);
  const bare = useMemo(() => JSON.parse(written) as ScenarioWithMap, [written]);
  return useMemo(() => ({ ...bare, map: { ...bare.map, terrain } }), [bare, terrain]);
}
