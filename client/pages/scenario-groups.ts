import { unique } from '#shared/engine/collections';
import type { NewTable } from '#shared/protocol/requests';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { choiceOf, CONDITIONS, isDefault, SETTINGS, THEATRE_NAMES } from '#shared/skirmish/setup/settings';

/** The one to start with. */
export const FIRST_SCENARIO = 'perevalka';

export const QUICK_BATTLE: NewTable = { scenario: FIRST_SCENARIO, seats: ['me', 'computer'] };

export const GUIDED_BATTLE: NewTable = { scenario: 'first-battle', seats: ['me', 'computer'] };

const GROUPS = [
  'My scenarios',
  'Two players, on the ground',
  'Two players, in space',
  'Three or more players',
] as const;

const groupOf = ({ plan, inHangar }: ScenarioSummary) =>
  GROUPS[inHangar ? 0 : plan.zones.length > 2 ? 3 : plan.theatre === 'space' ? 2 : 1];

export function scenarioGroups({ scenarios }: Menu): { heading: string; scenarios: ScenarioSummary[] }[] {
  const listed = scenarios.toSorted((a, b) => Number(b.id === FIRST_SCENARIO) - Number(a.id === FIRST_SCENARIO));
  return GROUPS.map((heading) => ({ heading, scenarios: listed.filter((each) => groupOf(each) === heading) })).filter(
    (group) => group.scenarios.length > 0,
  );
}

function playersOf({ asWritten: { teams } }: ScenarioSummary): string {
  const allies = teams.map((team, seat) => team ?? `alone ${seat}`);
  const sizes = unique(allies).map((team) => allies.filter((each) => each === team).length);
  return sizes.length < teams.length ? sizes.join(' against ') : `${teams.length} players`;
}

/** Such as "2 against 2 · Planet · Night". */
export function factsOf(scenario: ScenarioSummary): string {
  const { options } = scenario.asWritten;
  const conditions = CONDITIONS.filter((id) => !isDefault(id, options[id])).map((id) =>
    options[id] === 'rolled' ? `${SETTINGS[id].name} rolled` : choiceOf(id, options[id]).name,
  );
  return [playersOf(scenario), THEATRE_NAMES[scenario.plan.theatre], ...conditions].join(' · ');
}
