import type { ArmyPick, NewTable } from '#shared/protocol/requests';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { isOwn, type Offer } from '../armies/offers';
import { limitsAround } from './limits';

export interface Choices extends Required<Omit<NewTable, 'game' | 'name' | 'level' | 'scenario' | 'armies' | 'lobby'>> {
  /** Null until the host picks one, and dealt to fit the limit meanwhile. */
  armies: (ArmyPick | null)[];
}

export interface Side {
  offers: Offer[];
  /** The army picked or dealt. There is none if nothing fits. */
  taken: Offer | undefined;
}

export interface ChoicesProps {
  menu: Menu;
  scenario: ScenarioSummary;
  choices: Choices;
  sides: Side[];
  choose(changes: Partial<Choices>): void;
}

export const pickOf = ({ id, inHangar }: ScenarioSummary): NewTable['scenario'] => (inHangar ? { hangar: id } : id);

export const asWritten = ({ asWritten: { limits, teams, gameType, options } }: ScenarioSummary): Choices => ({
  ...{ limits, teams, gameType, options },
  armies: teams.map(() => null),
  seats: teams.map((_, seat) => (seat === 0 ? 'me' : 'friend')),
  rollTerrain: false,
});

/** Another scenario. Who plays is kept, with any further seats played like the last. So are the host's own armies,
 * unless the scenario fixes any: its limits are then part of its balance. */
export function movedTo(scenario: ScenarioSummary, before: Choices): Choices {
  const fresh = asWritten(scenario);
  const seats = fresh.seats.map((who, seat) => before.seats[seat] ?? before.seats.at(-1) ?? who);
  if (scenario.asWritten.fixed.includes(true)) return { ...fresh, seats };
  const armies = seats.map((_, seat) => (isOwn(before.armies[seat]) ? before.armies[seat] : null));
  const kept = before.limits[armies.findIndex(isOwn)];
  return {
    ...fresh,
    seats,
    armies,
    limits: kept ? limitsAround(fresh.teams, armies.findIndex(isOwn), kept) : fresh.limits,
  };
}
