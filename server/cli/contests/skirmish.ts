import { loadRays } from '#shared/geometry/rays';
import { counted } from '#shared/skirmish/figures';
import { titleOf } from '#shared/skirmish/narration';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { teamName, teamsOf } from '#shared/skirmish/teams';
import type { Terms } from '#shared/skirmish/terms';
import { catalogue } from '../../content';
import { usable } from '../input-error';
import { tableAt } from '../named-file';
import { type Contest, type ContestOptions, refuseFlags } from './contest';

export async function contestOf(options: ContestOptions): Promise<Contest<Terms>> {
  refuseFlags(options, ['decks', 'with'], 'skirmish');
  const { scenario: name = 'perevalka' } = options;
  const scenario = catalogue.scenarios.get(name) ?? (await tableAt(name, 'scenario'));
  await loadRays();
  const setup = usable(agreeTerms(scenario, catalogue), name);
  const teams = teamsOf(setup).map((_, team) => teamName(setup, team));
  return {
    setup,
    title: titleOf(setup),
    sides: setup.forces,
    teams,
    size: `the scenario has ${counted(teams.length, teams.length < setup.forces.length ? 'team' : 'side')}`,
  };
}
