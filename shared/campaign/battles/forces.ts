import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import { MOST_UNITS } from '../../formats/army';
import type { GameType } from '../../formats/scenario';
import { fitUnits } from '../sheets';
import { groundAt, stepsBetween } from '../tiles';
import {
  type Clash,
  type Crew,
  crewOf,
  findTeam,
  type Force,
  type Id,
  type Machine,
  type Team,
  teamsOf,
  tileOf,
  type War,
} from '../war';

/** Battle Royale needs zones that are hidden from each other, which a generated table does not always give. */
export const GAME_TYPES_ON_OFFER: GameType[] = ['deathmatch', 'skirmish', 'objective', 'territory'];

export const clashOf = ({ clash }: War): Clash => present(clash, 'a battle');

export const teamsIn = (war: War, { teams }: Force): Team[] => teams.flatMap((id) => findTeam(war, id) ?? []);

const fitFor = (war: War, team: Team) => fitUnits(war, team, groundAt(war.terms.map, clashOf(war).at).theatre);

/** r.map-battle: a side's Teams that are in or next to the battle's tile, and free to fight. */
export function mayJoin(war: War, seat: Seat): Team[] {
  const { at, forces } = clashOf(war);
  const isIn = ({ id }: Team) => forces.some(({ teams }) => teams.includes(id));
  return teamsOf(war, seat).filter(
    (team) =>
      !isIn(team) &&
      stepsBetween(tileOf(team), at) <= 1 &&
      !team.marks.includes('fought') &&
      fitFor(war, team).length > 0,
  );
}

/** Any past the most that one side of a table holds stay behind. */
export const unitsFor = (war: War, force: Force): Id[] =>
  teamsIn(war, force)
    .flatMap((team) => fitFor(war, team).map(({ id }) => id))
    .slice(0, MOST_UNITS);

export interface Combatant {
  team: Team;
  unit: Machine;
  crew: Crew;
}

/** In the order of the force's sheets. */
export const combatantsOf = (war: War, force: Force): Combatant[] =>
  teamsIn(war, force).flatMap((team) =>
    team.units
      .filter(({ id }) => force.units.includes(id))
      .map((unit) => ({ team, unit, crew: present(crewOf(team, unit), 'the pilot of a unit in battle') })),
  );
