import type { NewTable } from '#shared/protocol/requests';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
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
