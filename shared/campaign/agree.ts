import { unique } from '../engine/collections';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import { counted } from '../engine/words';
import type { Army } from '../formats/army';
import type { CampaignMap } from '../formats/campaign-map';
import { WARS } from '../formats/campaign-terms';
import { factionName, mayJoin } from '../skirmish/armies/factions';
import { musterArmy } from '../skirmish/armies/roster';
import type { Content } from '../skirmish/armies/sheet';
import { LOWEST_TRACK } from '../skirmish/morale/tracks';
import { SETTINGS } from '../skirmish/setup/settings';
import { ESCAPE_CRAFT } from './bases/buying';
import { mostTeams } from './bases/entering';
import { problemsOfMap } from './map-check';
import { MOST_TEAM_UNITS } from './teams';
import { ALL_TILES, homeOf } from './tiles';
import type { CampaignOptions, CampaignTerms } from './war';

export const STARTING_TEAMS = 4;

export interface CampaignOrder {
  name: string;
  map: CampaignMap;
  options: CampaignOptions;
  /** By seat, which follows the factions of the map's war. */
  teams: Army[][];
}

/** A Team is an army of the side's faction, legal at the agreed limit. */
function whyNotTeam(
  army: Army,
  faction: string,
  { limit, battle }: CampaignOptions,
  content: Content,
): Refusal | undefined {
  if (army.faction !== faction)
    return refuse(`${army.name} belongs to ${factionName(army.faction)}, not ${factionName(faction)}.`);
  const roster = musterArmy({ ...army, limit }, content, battle);
  if (isRefusal(roster)) return refuse(`${army.name}: ${roster.refused}`);
  const problems = [
    ...roster.problems,
    ...roster.needs.filter((id) => !battle[id]).map((id) => `It needs the table setting ${SETTINGS[id].name}.`),
    ...(army.units.length > MOST_TEAM_UNITS ? [`A Team has at most ${MOST_TEAM_UNITS} units.`] : []),
    ...(army.units.some(({ pilot }) => [pilot.health, pilot.mind].includes(LOWEST_TRACK))
      ? [`A pilot at Health or Mind ${LOWEST_TRACK} cannot serve.`]
      : []),
    ...(army.profiles ?? [])
      .filter(({ id }) => content.profiles.has(id))
      .map(({ name }) => `${name} has the id of a unit that comes with Sortie.`),
  ];
  return problems.length > 0 ? refuse(`${army.name}: ${problems.join(' ')}`) : undefined;
}

/** campaign.teams, character.unit */
export function whyNotSide(
  { map, options }: Omit<CampaignOrder, 'teams' | 'name'>,
  seat: number,
  teams: Army[],
  content: Content,
): Refusal | undefined {
  const faction = WARS[map.war].factions[seat] ?? '';
  const room = Math.min(mostTeams(options), ALL_TILES.filter((tile) => homeOf(map, tile) === seat).length);
  const isRightCount = options.historical ? teams.length >= 1 && teams.length <= room : teams.length === STARTING_TEAMS;
  if (!isRightCount)
    return refuse(
      `${factionName(faction)} has ${counted(teams.length, 'Team')}; it starts with ${options.historical ? `1 to ${room}` : STARTING_TEAMS}.`,
    );
  const aces = teams.flatMap(({ units }) => units.flatMap(({ pilot }) => (pilot.rank && pilot.name) || []));
  const twice = aces.find((name, index) => aces.indexOf(name) < index);
  return (
    teams.map((army) => whyNotTeam(army, faction, options, content)).find(Boolean) ??
    (twice ? refuse(`${twice} is in more than one Team.`) : undefined)
  );
}

/** Checks a campaign, and gathers all that it will ever need. */
export function agreeCampaign(order: CampaignOrder, content: Content): CampaignTerms | Refusal {
  const { name, map, options, teams } = order;
  const { name: war, factions } = WARS[map.war];
  const [problem] = problemsOfMap(map);
  if (problem) return refuse(`${map.name}: ${problem}`);
  if (teams.length !== factions.length) return refuse(`The ${war} has ${factions.length} sides, not ${teams.length}.`);
  const objection = teams.map((armies, seat) => whyNotSide(order, seat, armies, content)).find(Boolean);
  if (objection) return objection;

  const spellings = unique(
    teams.flat().flatMap(({ profiles = [] }) => profiles.map((profile) => JSON.stringify(profile))),
  );
  const custom = spellings.map((spelling) => JSON.parse(spelling) as CampaignTerms['profiles'][number]);
  const clash = custom.find(({ id }, index) => custom.findIndex((other) => other.id === id) < index);
  if (clash)
    return refuse(`Two Teams have different units under the id of ${clash.name}. Copy one of them in the hangar.`);
  const stock = [...content.profiles.values()];
  const brought = [...stock, ...custom].flatMap(({ launcher }) => launcher?.swarm ?? []);
  const isNeeded = (profile: (typeof stock)[number]) =>
    factions.some((faction) => mayJoin(profile, faction)) ||
    brought.includes(profile.id) ||
    ESCAPE_CRAFT.includes(profile.id);
  return {
    name,
    map,
    options,
    sides: factions.map((faction, seat) => ({ name: factionName(faction), faction, teams: teams[seat] ?? [] })),
    profiles: [...stock.filter(isNeeded), ...custom],
    weapons: [...content.weapons.values()],
  };
}
