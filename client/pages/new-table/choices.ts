import type { NewTable } from '#shared/protocol/requests';
import type { ArmySummary, Menu, ScenarioSummary } from '#shared/protocol/responses';
import type { Who } from '../../ui/played-by';

export type Choices = Required<Omit<NewTable, 'name'>>;

export interface ChoicesProps {
  menu: Menu;
  scenario: ScenarioSummary;
  choices: Choices;
  choose(changes: Partial<Choices>): void;
}

/** The scenario as written. Who plays is kept from before, and any further seats are played like the last. */
export const startingChoices = ({ id, asWritten }: ScenarioSummary, before: Who[] = ['me', 'friend']): Choices => ({
  ...asWritten,
  scenario: id,
  seats: asWritten.teams.map((_, seat) => before[seat] ?? before.at(-1) ?? 'friend'),
  rollTerrain: false,
});

export const armiesAllowed = (menu: Menu, { allows }: ScenarioSummary): ArmySummary[] =>
  menu.armies.filter(({ id }) => allows.armies.includes(id));

export const limitOf = (menu: Menu, [first]: string[]): number =>
  menu.armies.find(({ id }) => id === first)?.limit ?? 0;

/** The scenario's own armies at its own limit. At any other, the armies built for it are dealt round. */
export function armiesAt(menu: Menu, scenario: ScenarioSummary, limit: number): string[] {
  const { armies } = scenario.asWritten;
  if (limit === limitOf(menu, armies)) return armies;
  const built = armiesAllowed(menu, scenario).filter((army) => army.limit === limit);
  return armies.map((own, seat) => built[seat % built.length]?.id ?? own);
}
