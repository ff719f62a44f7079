import { lookUp } from '#shared/engine/look-up';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { GameType } from '#shared/formats/scenario';
import type { NewTable } from '#shared/protocol/requests';
import type { Menu } from '#shared/protocol/responses';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import type { Terms } from '#shared/skirmish/terms';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { catalogue } from '../content';

function shipped<T>(content: T | Refusal): T {
  if (isRefusal(content)) throw new Error(content.refused);
  return content;
}

export const menu: Menu = {
  scenarios: [...catalogue.scenarios].map(([id, scenario]) => {
    const { name, briefing, gameType, field } = shipped(agreeTerms(scenario, catalogue));
    const armies = scenario.sides.flatMap(({ army }) => (typeof army === 'string' ? army : []));
    return { id, name, briefing, gameType, table: { width: field.width, depth: field.depth }, armies };
  }),
  armies: [...catalogue.armies].map(([id, army]) => {
    const { name, limit, points, sheets } = shipped(musterArmy(army, catalogue));
    return { id, name, limit, points, units: sheets.map(({ profile }) => profile.name) };
  }),
  gameTypes: Object.entries(GAME_TYPES).map(([id, { name, summary }]) => ({ id: id as GameType, name, summary })),
};

/** A scenario from the menu, with the armies and the game type that were picked for it. */
export function termsFor({ scenario: name, armies, gameType }: Omit<NewTable, 'seats'>): Terms | Refusal {
  const scenario = lookUp(catalogue.scenarios, name, 'scenario');
  if (isRefusal(scenario)) return scenario;
  if (armies && armies.length !== scenario.sides.length) return refuse(`Pick ${scenario.sides.length} armies.`);
  const sides = scenario.sides.map((side, seat) => ({ ...side, army: armies?.[seat] ?? side.army }));
  return agreeTerms({ ...scenario, sides, gameType: gameType ?? scenario.gameType }, catalogue);
}
