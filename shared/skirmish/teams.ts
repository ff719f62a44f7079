import { cachedByIdentity, unique } from '../engine/collections';
import type { Seat } from '../engine/game';
import { present } from '../engine/present';
import type { Battle } from './battle';
import type { Terms } from './terms';

/** The seats of each team. A player without allies is a team of one. */
export const teamsOf = cachedByIdentity(({ forces }: Terms): Seat[][] =>
  unique(forces.map(({ team }) => team)).map((team) =>
    forces.flatMap((force, seat) => (force.team === team ? [seat] : [])),
  ),
);

export const teamOf = ({ terms }: Pick<Battle, 'terms'>, seat: Seat): number =>
  present(terms.forces[seat], 'a force').team;

export const seatsOfTeam = (terms: Terms, team: number): Seat[] => present(teamsOf(terms)[team], 'a team');

export const teamName = (terms: Terms, team: number): string =>
  seatsOfTeam(terms, team)
    .map((seat) => terms.forces[seat]?.name)
    .join(' and ');

/** The order of play, starting with one seat. */
export function seatsFrom({ turnOrder }: Battle, first: Seat): Seat[] {
  const place = turnOrder.indexOf(first);
  return [...turnOrder.slice(place), ...turnOrder.slice(0, place)];
}
