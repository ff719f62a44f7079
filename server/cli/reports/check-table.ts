import type { ScenarioWithMap } from '#shared/formats/scenario';
import { loadRays } from '#shared/geometry/rays';
import { warningsFor } from '#shared/skirmish/survey/warnings';
import { catalogue } from '../../content';
import type { Findings } from './check';

/** A bare map is judged with the zones and armies that the editor gives it, so it is never at fault for them. */
export async function describeTable(scenario: ScenarioWithMap, isBareMap: boolean): Promise<Findings> {
  await loadRays();
  const found = warningsFor(scenario, catalogue);
  const said = (stops: boolean) => found.filter(({ stopsPlay }) => stopsPlay === stops).map(({ text }) => text);
  const pieces = scenario.map.terrain.length;
  return {
    facts: { pieces },
    summary: `Pieces: ${pieces}.`,
    ...(isBareMap
      ? { warnings: found.map(({ text }) => `With the usual zones and the starter armies: ${text}`) }
      : { problems: said(true), warnings: said(false) }),
  };
}
