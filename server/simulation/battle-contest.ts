import { allOrRefusal, isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { Scenario } from '#shared/formats/scenario';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { counted } from '#shared/skirmish/figures';
import { titleOf } from '#shared/skirmish/narration';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { teamName, teamsOf } from '#shared/skirmish/teams';
import type { Terms } from '#shared/skirmish/terms';
import type { Contest } from './contest';
import { catalogue } from '../content';

/** The scenario with its own armies. The rays must be loaded. */
export function scenarioContest(scenario: Scenario): Contest<Terms> | Refusal {
  const setup = agreeTerms(scenario, catalogue);
  if (isRefusal(setup)) return setup;
  const teams = teamsOf(setup).map((_, team) => teamName(setup, team));
  return {
    setup,
    title: titleOf(setup),
    sides: setup.forces,
    teams,
    size: `the scenario has ${counted(teams.length, teams.length < setup.forces.length ? 'team' : 'side')}`,
  };
}

/** Both armies get the larger limit and any setting that either needs. They deploy freely, even where the scenario's own could not. */
function fielding(scenario: Scenario, armies: Army[]): Contest<Terms> | Refusal {
  const rosters = allOrRefusal(armies.map((army) => musterArmy(army, catalogue)));
  if (isRefusal(rosters)) return rosters;
  const limit = Math.max(...armies.map((army) => army.limit));
  const needed = Object.fromEntries(rosters.flatMap(({ needs }) => needs).map((id) => [id, true]));
  const sides = scenario.sides.map(({ zone, army }, seat) => ({ zone, army: armies[seat] ?? army, limit }));
  return scenarioContest({ ...scenario, sides, options: { ...scenario.options, ...needed } });
}

/** Two armies that change sides on the scenario's table. */
export function armiesContest(scenario: Scenario, armies: Army[]): Contest<Terms> | Refusal {
  if (scenario.sides.length !== 2)
    return refuse(`Two armies need a scenario with 2 sides, and ${scenario.name} has ${scenario.sides.length}.`);
  const first = fielding(scenario, armies);
  if (isRefusal(first)) return first;
  // Namesakes are numbered by seat, and must keep their numbers when they change sides.
  const named = armies.map((army, place) => ({ ...army, name: first.teams[place] ?? army.name }));
  const swapped = fielding(scenario, named.toReversed());
  if (isRefusal(swapped)) return swapped;
  return { ...first, teams: ['side 1', 'side 2'], armies: { names: first.teams, swapped } };
}
