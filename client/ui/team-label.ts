import { teamsOf } from '#shared/skirmish/teams';
import type { Terms } from '#shared/skirmish/terms';

/** "Team 2", for where its sides' names would not fit. Null for a side that fights alone. */
export function teamLabel(terms: Terms, team: number): string | null {
  const alliances = teamsOf(terms).flatMap((seats, each) => (seats.length > 1 ? each : []));
  return alliances.includes(team) ? `Team ${alliances.indexOf(team) + 1}` : null;
}
