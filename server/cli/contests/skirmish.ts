import type { Army } from '#shared/formats/army';
import { isArmy } from '#shared/protocol/hangar';
import { loadRays } from '#shared/geometry/rays';
import type { Terms } from '#shared/skirmish/terms';
import { catalogue } from '../../content';
import { armiesContest, scenarioContest } from '../../simulation/battle-contest';
import { InputError, usable } from '../input-error';
import { tableAt } from '../named-file';
import type { Contest } from '../../simulation/contest';
import { type ContestOptions, refuseFlags } from './options';
import { importedFrom } from './imported';

async function armyAt(path: string, needs: string[]): Promise<Army> {
  const missing = `There is no file or army called "${path}". "sortie list armies" has those that come with Sortie.`;
  const army = (await importedFrom(path, needs, missing)).find(isArmy);
  if (!army) throw new InputError(`${path} is not an army.`);
  return army;
}

export async function contestOf(options: ContestOptions): Promise<Contest<Terms>> {
  refuseFlags(options, options.armies ? ['decks'] : ['decks', 'with'], 'skirmish');
  const { scenario: name = 'perevalka', with: needs = [] } = options;
  const scenario = catalogue.scenarios.get(name) ?? (await tableAt(name, 'scenario'));
  await loadRays();
  if (!options.armies) return usable(scenarioContest(scenario), name);
  const armies: Army[] = [];
  for (const army of options.armies) armies.push(catalogue.armies.get(army) ?? (await armyAt(army, needs)));
  return usable(armiesContest(scenario, armies), name);
}
