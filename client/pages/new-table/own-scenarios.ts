import { useMemo } from 'react';
import { isRefusal } from '#shared/engine/refusal';
import { gameTypeSchema, type GameType, type ScenarioWithMap } from '#shared/formats/scenario';
import { writtenIn } from '#shared/protocol/as-written';
import { isScenario } from '#shared/protocol/hangar';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { zonesOf } from '#shared/skirmish/setup/zones';
import { sketchOf } from '#shared/skirmish/survey/plan';
import type { Stock } from '../../hangar/state';
import { useHangar } from '../../hangar/store';

/** Whether zones see each other is not worked out here, so only a scenario made for Battle Royale offers it. */
function suits(scenario: ScenarioWithMap, gameType: GameType): boolean {
  if (gameType === scenario.gameType) return true;
  const bare = { name: scenario.map.name, ...scenario.map.table, pieces: [] };
  return gameType !== 'battle-royale' && !isRefusal(zonesOf(bare, { ...scenario, gameType }));
}

const summaryOf = (id: string, scenario: ScenarioWithMap, stock: Stock): ScenarioSummary => ({
  id,
  inHangar: true,
  name: scenario.name,
  briefing: scenario.briefing,
  plan: sketchOf(scenario, stock),
  asWritten: writtenIn(scenario, stock),
  allows: { gameTypes: gameTypeSchema.options.filter((gameType) => suits(scenario, gameType)) },
});

/** The menu with the player's own scenarios in it, playable or not. The hangar must have loaded. */
export function useWithOwnScenarios(menu: Menu): Menu {
  const items = useHangar((hangar) => hangar.items);
  const stock = useHangar((hangar) => hangar.stock);
  return useMemo(() => {
    const own = items.flatMap(({ id, file }) => (isScenario(file) ? summaryOf(id, file, stock) : []));
    return { ...menu, scenarios: [...own, ...menu.scenarios] };
  }, [menu, items, stock]);
}
