import { isRefusal, type Refusal } from '#shared/engine/refusal';
import { gameTypeSchema, type GameType, type Scenario } from '#shared/formats/scenario';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { musterArmy, whyUnfit, type Roster } from '#shared/skirmish/armies/roster';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { catalogue } from '../content';
import { planOf } from './plan';
import { termsFor } from './table-terms';

function shipped<T>(content: T | Refusal): T {
  if (isRefusal(content)) throw new Error(content.refused);
  return content;
}

function summaryOf(id: string, { gameType, options, sides }: Scenario, rosters: Map<string, Roster>): ScenarioSummary {
  const terms = shipped(termsFor({ scenario: id }));
  const armies = sides.flatMap(({ army }) => (typeof army === 'string' ? army : []));
  const suits = (each: GameType) => each === gameType || !isRefusal(termsFor({ scenario: id, gameType: each }));
  return {
    id,
    name: terms.name,
    briefing: terms.briefing,
    plan: planOf(terms),
    asWritten: { armies, teams: sides.map(({ team }) => team ?? null), gameType, options },
    allows: {
      armies: [...rosters].flatMap(([army, { sheets }]) => (whyUnfit(sheets, terms.field.theatre) ? [] : army)),
      gameTypes: gameTypeSchema.options.filter(suits),
    },
  };
}

/** A Battle Royale tests sight between the zones, so the rays must be loaded first. */
export function buildMenu(): Menu {
  const rosters = new Map([...catalogue.armies].map(([id, army]) => [id, shipped(musterArmy(army, catalogue))]));
  return {
    scenarios: [...catalogue.scenarios].map(([id, scenario]) => summaryOf(id, scenario, rosters)),
    armies: [...rosters].map(([id, { name, limit, points, sheets }]) => ({
      id,
      name,
      limit,
      points,
      units: sheets.map(({ profile }) => profile.name),
    })),
    gameTypes: gameTypeSchema.options.map((id) => ({ id, name: GAME_TYPES[id].name, summary: GAME_TYPES[id].summary })),
  };
}
