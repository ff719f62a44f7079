import { useMemo } from 'react';
import { present } from '#shared/engine/present';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { useHangar, type Stock } from './state';

export const stockScenarios = ({ scenarios, maps }: Stock): Map<string, ScenarioWithMap> =>
  new Map(
    [...scenarios].map(([id, { map, ...rest }]) => [
      id,
      { ...rest, map: typeof map === 'string' ? present(maps.get(map), 'a stock map') : map },
    ]),
  );

/** The built-in scenarios by name, each with its map. The hangar must have loaded. */
export function useStockScenarios(): Map<string, ScenarioWithMap> {
  const stock = useHangar((hangar) => hangar.stock);
  return useMemo(() => stockScenarios(stock), [stock]);
}
