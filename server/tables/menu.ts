import { lookUp } from '#shared/engine/look-up';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import { gameTypeSchema, type GameType, type Scenario } from '#shared/formats/scenario';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { planOf } from '#shared/skirmish/survey/plan';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { catalogue } from '../content';
import { armiesIn } from './armies';
import { termsFor } from './table-terms';

function shipped<T>(content: T | Refusal): T {
  if (isRefusal(content)) throw new Error(content.refused);
  return content;
}

function summaryOf(id: string, scenario: Scenario): ScenarioSummary {
  const { gameType, options, sides } = scenario;
  const terms = shipped(termsFor({ scenario: id }));
  const armies = armiesIn(scenario);
  const limits = armies.map((army) => shipped(lookUp(catalogue.armies, army, 'army')).limit);
  const suits = (each: GameType) => each === gameType || !isRefusal(termsFor({ scenario: id, gameType: each }));
  return {
    id,
    name: terms.name,
    briefing: terms.briefing,
    plan: planOf(terms),
    asWritten: { armies, limits, teams: sides.map(({ team }) => team ?? null), gameType, options },
    allows: { gameTypes: gameTypeSchema.options.filter(suits) },
  };
}

/** A Battle Royale tests sight between the zones, so the rays must be loaded first. */
export function buildMenu(): Menu {
  return {
    scenarios: [...catalogue.scenarios].map(([id, scenario]) => summaryOf(id, scenario)),
    gameTypes: gameTypeSchema.options.map((id) => ({ id, name: GAME_TYPES[id].name, summary: GAME_TYPES[id].summary })),
  };
}
