import { expose } from 'comlink';
import type { ScenarioWithMap } from '#shared/formats/scenario';
import { loadRays } from '#shared/geometry/rays';
import type { Catalogue } from '#shared/skirmish/catalogue';
import { warningsFor } from '#shared/skirmish/survey/warnings';

async function survey(scenario: ScenarioWithMap, catalogue: Catalogue) {
  await loadRays();
  return warningsFor(scenario, catalogue);
}

export type Survey = typeof survey;

expose(survey);
