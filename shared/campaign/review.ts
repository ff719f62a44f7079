import type * as z from 'zod';
import { unique } from '../engine/collections';
import { diff } from '../engine/patch';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import { WARS } from '../formats/campaign-terms';
import { describeIssues } from '../formats/issues';
import type { MatchReview } from '../formats/read-match';
import { abilities } from '../skirmish/abilities/all';
import { sheetFor, swarmsFor } from '../skirmish/armies/sheet';
import { teamsIn } from './battles/forces';
import { problemsOfMap } from './map-check';
import type { CampaignEvent, CampaignView } from './play';
import { boardSchema, eventsSchema, sideSchema, teamSchema, termsSchema } from './schemas';
import { contentOf } from './sheets';
import { type CampaignTerms, crewOf, findTeam, type Team } from './war';

/** A replay shows the file's own values, to which no schema has given its defaults. */
function whatIsMisshapen(schema: z.ZodType, value: unknown): string | undefined {
  const { data, error } = schema.safeParse(value);
  if (error) return describeIssues(error);
  const gap = diff(value, data).find(({ op }) => op === 'add');
  return gap && `${gap.path} is not written out.`;
}

function whatIsUnplayable({ map, sides }: CampaignTerms): string | undefined {
  return sides.length === WARS[map.war].factions.length ? problemsOfMap(map)[0] : 'its sides are not those of its map.';
}

/** Each unit must have a sheet, and each pilot's rules must exist, whether or not they have a unit today. */
function whatIsUnresolved(terms: CampaignTerms, team: Team): string | undefined {
  const seats = team.crews.flatMap(({ unit }) => unit ?? []);
  if (unique(seats).length < seats.length || seats.some((id) => !team.units.some((unit) => unit.id === id)))
    return `a pilot of ${team.name} has no unit of their own in it.`;
  const rules = team.crews.flatMap(({ pilot: { traits, mods = [], heroics = [] } }) => [
    ...traits,
    ...mods,
    ...heroics,
  ]);
  const unknown = rules.find((id) => !abilities.has(id));
  if (unknown) return `a pilot of ${team.name} has the rule "${unknown}", which this Sortie lacks.`;
  for (const unit of team.units) {
    const line = { ...unit.line, pilot: crewOf(team, unit)?.pilot ?? { traits: [] } };
    const sheet = sheetFor(line, contentOf(terms), terms.options.battle);
    const found = isRefusal(sheet) ? sheet : swarmsFor(line, 0, contentOf(terms));
    if (isRefusal(found)) return `${team.name} has a unit that cannot be made out. ${found.refused}`;
  }
  return undefined;
}

/** Until the report is in, every unit that fights is in its Team, with a pilot. */
function fieldsItsForces(view: CampaignView): boolean {
  return (view.clash?.gameType ? view.clash.forces : []).every((force) =>
    force.units.every((id) => teamsIn(view, force).some(({ crews }) => crews.some(({ unit }) => unit === id))),
  );
}

/** What a schema cannot see: whether the parts of a step agree with one another. */
function whatIsAmiss(view: CampaignView, events: CampaignEvent[]): string | undefined {
  const { terms, sides, teams, owners, clash, battles, prompt, round } = view;
  const seats = [
    [view.seat, prompt?.seat, ...view.turnOrder, ...owners, ...(view.result?.winners ?? [])],
    [...teams, ...(clash?.forces ?? [])].map(({ seat }) => seat),
    battles.flatMap((battle) => [...battle.seats, ...battle.winners]),
    events.map((event) => ('seat' in event ? event.seat : null)),
  ].flat();
  const ids = teams.flatMap((team) => [team, ...team.units, ...team.crews].map(({ id }) => id));
  const asked = prompt && ('team' in prompt ? [prompt.team] : 'teams' in prompt ? prompt.teams : []);
  const needsClash = prompt && ['join', 'game-type', 'battle', 'retreat'].includes(prompt.kind);
  if (sides.length !== terms.sides.length || seats.some((seat) => (seat ?? 0) >= sides.length))
    return 'it names a side that the campaign does not have.';
  if (owners.length !== terms.map.bases.length) return 'its Bases are not those of the map.';
  if (unique(ids).length < ids.length) return 'two Teams, units or pilots have the same id.';
  if (asked?.some((id) => !findTeam(view, id))) return 'it asks about a Team that is not there.';
  if (round > 0 && teams.some(({ at }) => at === null)) return 'a Team is not on the map.';
  return (needsClash && !clash) || !fieldsItsForces(view) ? 'its battle cannot be made out.' : undefined;
}

function checkStep(before: CampaignView | null, after: unknown, events: unknown[]): CampaignView | Refusal {
  const error = boardSchema.safeParse(after).error ?? eventsSchema.safeParse({ events }).error;
  if (error) return refuse(describeIssues(error));
  const view = after as CampaignView;
  if (before && view.terms !== before.terms) return refuse('it changes the terms.');
  const sides = view.sides.filter((side) => !before?.sides.includes(side));
  const teams = view.teams.filter((team) => !before?.teams.includes(team));
  const fault =
    (before ? undefined : (whatIsMisshapen(termsSchema, view.terms) ?? whatIsUnplayable(view.terms))) ??
    sides.map((side) => whatIsMisshapen(sideSchema, side)).find(Boolean) ??
    teams.map((team) => whatIsMisshapen(teamSchema, team) ?? whatIsUnresolved(view.terms, team)).find(Boolean) ??
    whatIsAmiss(view, events as CampaignEvent[]);
  return fault ? refuse(fault) : view;
}

export const campaignReview: MatchReview<CampaignView> = {
  game: 'campaign',
  checkStep,
  seatsIn: ({ sides }) => sides.length,
};
