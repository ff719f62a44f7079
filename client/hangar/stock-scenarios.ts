import { useMemo } from 'react';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { withMap } from '#shared/formats/scenario-file';
import { useHangar } from './state';

/** The stock scenarios by name, each with its map. The hangar must have loaded. */
export function useStockScenarios(): Map<string, ScenarioWithMap> {
  const stock = useHangar((hangar) => hangar.stock);
  return useMemo(() => new Map([...stock.scenarios].map(([id, scenario]) => [id, withMap(scenario, stock)])), [stock]);
}
