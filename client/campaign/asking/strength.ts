import { teamsIn } from '#shared/campaign/battles/forces';
import { pointsOf } from '#shared/campaign/sheets';
import type { Clash, Team, War } from '#shared/campaign/war';
import { sum } from '#shared/engine/collections';
import { counted, listed } from '#shared/engine/words';

/** Such as "Able Team and Dog Team (8 units, 2360 points)". */
export function strengthOf(war: War, teams: Team[]): string {
  const [units, points] = [sum(teams.map((team) => team.units.length)), sum(teams.map((team) => pointsOf(war, team)))];
  return `${listed(teams.map(({ name }) => name))} (${counted(units, 'unit')}, ${points} points)`;
}

export const lineUpOf = (war: War, { forces }: Clash): string =>
  forces.map((force) => strengthOf(war, teamsIn(war, force))).join(' against ');
