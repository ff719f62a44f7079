import type { Scenario } from '../formats/scenario';
import type { Catalogue } from '../skirmish/catalogue';
import { isFixed } from './lobby';
import type { ScenarioSummary } from './responses';

/** A side whose army does not exist has no limit of its own, and gets the least. */
export function writtenIn(
  { sides, gameType, options, rounds }: Scenario,
  { armies }: Pick<Catalogue, 'armies'>,
): ScenarioSummary['asWritten'] {
  return {
    armies: sides.map(({ army }) => army),
    fixed: sides.map(isFixed),
    limits: sides.map(({ army, limit }) => limit ?? (typeof army === 'string' ? armies.get(army) : army)?.limit ?? 1),
    teams: sides.map(({ team }) => team ?? null),
    gameType,
    options,
    rounds,
  };
}
