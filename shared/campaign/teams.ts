import { bestBy, unique } from '../engine/collections';
import type { Seat } from '../engine/game';
import { present } from '../engine/present';
import type { Pilot } from '../formats/army';
import type { Tile } from '../formats/campaign-map';
import { HIGHEST_TRACK, LOWEST_TRACK } from '../skirmish/morale/tracks';
import { steadyTrack } from '../skirmish/setup/muster';
import { type Play, roll, tell } from './play';
import { stepsBetween } from './tiles';
import { type Crew, crewOf, type Machine, sideOf, type Team, teamsAt, teamsOf, tileOf } from './war';

export const MOST_TEAM_UNITS = 30;
export const MOST_TEAM_PILOTS = 40;

/** By seat, so that enemies do not share a name. */
const CALLSIGNS = [
  ['Able', 'Baker', 'Charlie', 'Dog', 'Easy', 'Fox', 'George', 'How'],
  ['Anton', 'Bruno', 'Caesar', 'Dora', 'Emil', 'Fritz', 'Gustav', 'Heinz'],
  ['Alpha', 'Beta', 'Gamma', 'Delta', 'Sigma', 'Kappa', 'Theta', 'Omega'],
];

/** Such as "Baker", and "Baker-2" the second time round. */
function callsignOf({ seat, number }: Pick<Team, 'seat' | 'number'>): string {
  const signs = present(CALLSIGNS[seat], 'callsigns');
  const lap = Math.ceil(number / signs.length);
  return `${signs[(number - 1) % signs.length]}${lap > 1 ? `-${lap}` : ''}`;
}

export function raiseTeam({ state }: Play, seat: Seat, at: Tile | null, name?: string): Team {
  const number = ++sideOf(state, seat).teamsRaised;
  const team = {
    id: state.nextId++,
    seat,
    number,
    name: name ?? `${callsignOf({ seat, number })} Team`,
    at,
    units: [],
    crews: [],
    marks: [],
  };
  state.teams.push(team);
  return team;
}

export function addUnit({ state }: Play, team: Team, line: Machine['line']): Machine {
  const unit = { id: state.nextId++, line, damage: 0, limbDamage: {}, wounds: {} };
  team.units.push(unit);
  return unit;
}

/** pilot.generate: Health and Mind are rolled once, and then carried from battle to battle. No points pay for EXP, so none is brought. */
export function addCrew(play: Play, team: Team, given: Pilot): Crew {
  const number = ++sideOf(play.state, team.seat).pilotsRaised;
  const name = given.name ?? `${callsignOf(team)} ${number}`;
  const missing = (['health', 'mind'] as const).filter((track) => given[track] === undefined);
  const pilot = { health: 0, mind: 0, ...given, exp: 0, name };
  const read = play.state.terms.options.battle.steadyPilots ? steadyTrack : Number;
  if (missing.length > 0) {
    roll(play, team.seat, name, missing.length, (faces) => {
      missing.forEach((track, index) => (pilot[track] = read(faces[index] ?? 1)));
      return `Health ${pilot.health}, Mind ${pilot.mind}`;
    });
  }
  const crew: Crew = {
    id: play.state.nextId++,
    pilot,
    unit: null,
    morale: 'steady',
    record: { battles: [], kills: 0, wounds: 0 },
  };
  team.crews.push(crew);
  return crew;
}

/** Pilots without a unit board the units that have none. */
export function crewUp(team: Team): void {
  for (const crew of team.crews) crew.unit ??= team.units.find((unit) => !crewOf(team, unit))?.id ?? null;
}

/** Their unit stays, unmanned. */
export function loseCrew(play: Play, team: Team, crew: Crew, fate: string): void {
  team.crews = team.crews.filter((each) => each !== crew);
  sideOf(play.state, team.seat).fallen.push({ ...crew, unit: null, fate, round: play.state.round });
  tell(play, 'loss', team.seat, `${crew.pilot.name} ${fate}.`, { team: team.id });
}

export function loseUnit(team: Team, unit: Machine): void {
  team.units = team.units.filter((each) => each !== unit);
  for (const crew of team.crews) if (crew.unit === unit.id) crew.unit = null;
}

const clamped = (value: number) => Math.max(LOWEST_TRACK, Math.min(HIGHEST_TRACK, value));

/** r.mind-out: off the field, either track at its end loses the pilot. */
export function shiftPilots(play: Play, team: Team, { health = 0, mind = 0 }): void {
  for (const crew of team.crews) {
    const { pilot } = crew;
    Object.assign(pilot, { health: clamped(pilot.health + health), mind: clamped(pilot.mind + mind) });
    if (pilot.health === LOWEST_TRACK) loseCrew(play, team, crew, 'dies of their wounds');
    else if (pilot.mind === LOWEST_TRACK) loseCrew(play, team, crew, 'breaks down, and is sent home');
  }
}

/** r.new-teams: whoever changes Team brings the old one's marks, so that no fresh Team gives them a second turn. */
export function passMarks(from: Team, into: Team): void {
  into.marks = unique([...into.marks, ...from.marks.filter((mark) => mark !== 'intel')]);
}

/**
 * r.map-battle: pilots who have lost their Team go to the nearest one that is left.
 * Those of a Team that is dissolved by choice stay in its tile, or that would carry them across the map.
 */
export function disband(play: Play, team: Team, news: string, isByChoice = false): void {
  const war = play.state;
  war.teams = war.teams.filter((each) => each !== team);
  tell(play, 'loss', team.seat, `${team.name} ${news}.`, { team: team.id, tiles: [tileOf(team)] });
  for (const crew of team.crews) {
    const havens = (isByChoice ? teamsAt(war, tileOf(team)) : teamsOf(war, team.seat)).filter(
      (each) => !isEmpty(each) && each.crews.length < MOST_TEAM_PILOTS,
    );
    const haven = bestBy(havens, (each) => -stepsBetween(tileOf(each), tileOf(team)));
    if (!haven) loseCrew(play, team, crew, isByChoice ? 'is discharged' : 'is taken prisoner');
    else {
      if (isByChoice) passMarks(team, haven);
      haven.crews.push({ ...crew, unit: null });
      tell(play, 'pilot', team.seat, `${crew.pilot.name} makes it to ${haven.name}.`, { team: haven.id });
      crewUp(haven);
    }
  }
}

export const isEmpty = ({ units, crews }: Team): boolean => units.length === 0 || crews.length === 0;

/** campaign.empty-team, after anything that may have cost a pilot or a unit. */
export function closeRanks(play: Play, teams: Team[]): void {
  for (const team of teams) if (!isEmpty(team)) crewUp(team);
  for (const team of teams)
    if (isEmpty(team)) disband(play, team, team.units.length === 0 ? 'has no units left' : 'has no pilots left');
}
