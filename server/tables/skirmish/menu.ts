import { isRefusal, type Refusal } from '#shared/engine/refusal';
import { gameTypeSchema, type GameType, type Scenario } from '#shared/formats/scenario';
import { writtenIn } from '#shared/protocol/as-written';
import type { Menu, ScenarioSummary } from '#shared/protocol/responses';
import { planOf } from '#shared/skirmish/survey/plan';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { catalogue } from '../../content';
import { termsFor } from './table-terms';

function shipped<T>(content: T | Refusal): T {
  if (isRefusal(content)) throw new Error(content.refused);
  return content;
}

function summaryOf(id: string, scenario: Scenario): ScenarioSummary {
  const { gameType } = scenario;
  const terms = shipped(termsFor({ scenario: id }));
  const suits = (each: GameType) => each === gameType || !isRefusal(termsFor({ scenario: id, gameType: each }));
  return {
    id,
    name: terms.name,
    briefing: terms.briefing,
    plan: planOf(terms),
    asWritten: writtenIn(scenario, catalogue),
    allows: { gameTypes: gameTypeSchema.options.filter(suits) },
  };
}

/** A Battle Royale tests sight between the zones, so the rays must be loaded first. */
export function battleMenu(): Pick<Menu, 'scenarios' | 'gameTypes'> {
  return {
    scenarios: [...catalogue.scenarios].map(([id, scenario]) => summaryOf(id, scenario)),
    gameTypes: gameTypeSchema.options.map((id) => ({ id, name: GAME_TYPES[id].name })),
  };
}
