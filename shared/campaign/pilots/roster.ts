import { refuse } from '../../engine/refusal';
import type { Command, CommandOf } from '../commands';
import { type Plan, tell } from '../play';
import { bareSheet } from '../sheets';
import { type Crew, crewOf, type Id, type Team, teamsOf, type War } from '../war';
import { planCareer } from './careers';

function planAssignment(war: War, team: Team, crew: Crew, id: Id | null): Plan {
  const unit = team.units.find((each) => each.id === id);
  if (id !== null && !unit) return refuse(`${team.name} has no such unit.`);
  if (id === crew.unit) return refuse('That would change nothing.');
  const isLastAtHelm = !unit && team.crews.every((each) => each === crew || each.unit === null);
  if (isLastAtHelm) return refuse(`${team.name} needs at least one manned unit.`);
  return (play) => {
    const displaced = unit && crewOf(team, unit);
    if (displaced) displaced.unit = crew.unit;
    crew.unit = id;
    tell(
      play,
      'pilot',
      team.seat,
      `${crew.pilot.name} ${unit ? `takes ${bareSheet(war, unit).name}` : 'stands down'}.`,
      { team: team.id },
    );
  };
}

function planRenaming(war: War, { member, name }: CommandOf<'rename'>): Plan {
  const teams = teamsOf(war, war.seat);
  const crews = teams.flatMap((team) => team.crews);
  const named = teams.find(({ id }) => id === member) ?? crews.find(({ id }) => id === member)?.pilot;
  if (!named) return refuse('You have no such Team or pilot.');
  if ([...teams, ...crews.map(({ pilot }) => pilot)].some((each) => each.name === name))
    return refuse('That name is taken.');
  return (play) => {
    tell(play, 'note', war.seat, `${named.name} is now called ${name}.`);
    named.name = name;
  };
}

/** What the turn player may do with their pilots for no action. Any other command gives nothing. */
export function planRosterChange(war: War, command: Command, atBase: Team | null): Plan | undefined {
  if (command.type === 'rename') return planRenaming(war, command);
  if (!('pilot' in command)) return undefined;
  const team = teamsOf(war, war.seat).find(({ crews }) => crews.some(({ id }) => id === command.pilot));
  const crew = team?.crews.find(({ id }) => id === command.pilot);
  if (!team || !crew) return refuse('You have no such pilot.');
  return command.type === 'assign'
    ? planAssignment(war, team, crew, command.unit)
    : planCareer(war, team, crew, command, team === atBase);
}
