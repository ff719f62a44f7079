import { teamsIn, unitsFor } from '#shared/campaign/battles/forces';
import { pointsOf } from '#shared/campaign/sheets';
import { type Clash, crewOf, type Id, type Team, type War } from '#shared/campaign/war';
import { counted, listed } from '#shared/engine/words';

/** Such as "Able Team and Dog Team (8 units, 2360 points)". It counts the manned units, or just those `fielded`. */
export function strengthOf(war: War, teams: Team[], fielded?: Id[]): string {
  const units = teams.flatMap((team) => team.units.filter((unit) => fielded?.includes(unit.id) ?? crewOf(team, unit)));
  return `${listed(teams.map(({ name }) => name))} (${counted(units.length, 'unit')}, ${pointsOf(war, { units })} points)`;
}

export const lineUpOf = (war: War, { forces }: Clash): string =>
  forces.map((force) => strengthOf(war, teamsIn(war, force), unitsFor(war, force))).join(' against ');
