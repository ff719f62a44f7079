import { lookUp } from '#shared/engine/look-up';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { NewTable } from '#shared/protocol/requests';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { misfitIn } from '#shared/skirmish/setup/settings';
import type { Terms } from '#shared/skirmish/terms';
import { catalogue } from '../content';

/** A scenario from the menu, with whatever the table has changed. */
export function termsFor({ scenario: name, armies, teams, ...picked }: Omit<NewTable, 'seats'>): Terms | Refusal {
  const scenario = lookUp(catalogue.scenarios, name, 'scenario');
  if (isRefusal(scenario)) return scenario;
  const count = scenario.sides.length;
  if (armies && armies.length !== count) return refuse(`Pick ${count} armies.`);
  if (teams && teams.length !== count) return refuse(`Give a team, or none, for each of the ${count} sides.`);
  const sides = scenario.sides.map(({ army, zone, team }, seat) => ({
    zone,
    army: armies?.[seat] ?? army,
    team: teams ? (teams[seat] ?? undefined) : team,
  }));
  const { gameType = scenario.gameType, options = scenario.options } = picked;
  const terms = agreeTerms({ ...scenario, sides, gameType, options }, catalogue);
  return isRefusal(terms) ? terms : (misfitIn(terms.field.theatre, options) ?? terms);
}
