import { isRefusal, type Refusal } from '#shared/engine/refusal';
import { gameTypeSchema, type Scenario } from '#shared/formats/scenario';
import type { NewTable } from '#shared/protocol/requests';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { catalogue } from '../content';
import { planOf } from './plan';
import { termsFor } from './table-terms';

function shipped<T>(content: T | Refusal): T {
  if (isRefusal(content)) throw new Error(content.refused);
  return content;
}

function summaryOf(id: string, { name, briefing, gameType, options, sides }: Scenario): ScenarioSummary {
  const isLegal = (changes: Partial<NewTable>) => !isRefusal(termsFor({ scenario: id, ...changes }));
  const armies = sides.flatMap(({ army }) => (typeof army === 'string' ? army : []));
  // A Deathmatch with no teams asks nothing else, so only the army is on trial.
  const canField = (army: string) =>
    isLegal({ armies: sides.map(() => army), teams: sides.map(() => null), gameType: 'deathmatch' });
  return {
    id,
    name,
    briefing,
    plan: planOf(shipped(termsFor({ scenario: id }))),
    asWritten: { armies, teams: sides.map(({ team }) => team ?? null), gameType, options },
    allows: {
      armies: [...catalogue.armies.keys()].filter(canField),
      gameTypes: gameTypeSchema.options.filter((each) => isLegal({ gameType: each })),
    },
  };
}

/** Some game types test sight between the zones, so the rays must be loaded first. */
export const buildMenu = (): Menu => ({
  scenarios: [...catalogue.scenarios].map(([id, scenario]) => summaryOf(id, scenario)),
  armies: [...catalogue.armies].map(([id, army]) => {
    const { name, limit, points, sheets } = shipped(musterArmy(army, catalogue));
    return { id, name, limit, points, units: sheets.map(({ profile }) => profile.name) };
  }),
  gameTypes: gameTypeSchema.options.map((id) => ({ id, name: GAME_TYPES[id].name, summary: GAME_TYPES[id].summary })),
});
