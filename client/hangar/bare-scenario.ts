import type { ScenarioWithMap } from '#shared/formats/scenario';
import { blankScenario } from '#shared/formats/scenario-file';

/** Side 1 takes the editor's near edge, so that Play shows the table the way round that it was made. */
export function bareScenario(): ScenarioWithMap {
  const blank = blankScenario();
  const zones = blank.sides.map(({ zone }) => zone).toReversed();
  return { ...blank, sides: blank.sides.map((side, seat) => ({ ...side, zone: zones[seat] ?? side.zone })) };
}
