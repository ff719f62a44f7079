import type { Seat } from '../../engine/game';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Profile } from '../../formats/profile';
import { mayJoin } from '../../skirmish/armies/factions';
import { musterArmy } from '../../skirmish/armies/roster';
import { SETTINGS } from '../../skirmish/setup/settings';
import { unitTypes } from '../../skirmish/types/all';
import { abilities } from '../../skirmish/abilities/all';
import { contentOf, costOf, customProfiles, pointsOf } from '../sheets';
import { whyOverstacked } from '../stacking';
import { MOST_TEAM_UNITS } from '../teams';
import { factionOf, type Machine, type Team, teamsAt, tileOf, type War } from '../war';

export const POINTS_PER_REQUISITION = 50;

/** campaign.buy */
export const priceOf = (war: War, line: Machine['line']): number =>
  Math.max(1, Math.ceil(costOf(war, { line }) / POINTS_PER_REQUISITION));

export const ESCAPE_CRAFT = [...abilities.values()].flatMap(({ brings }) => brings ?? []);

/** What a side's Bases sell. A swarm or an escape craft comes only with another unit. */
export const profilesOnSale = (war: War, seat: Seat): Profile[] =>
  war.terms.profiles.filter(
    (profile) =>
      mayJoin(profile, factionOf(war, seat)) && unitTypes[profile.type].crewed && !ESCAPE_CRAFT.includes(profile.id),
  );

/** It is checked as a hangar would check it, but for its swarms, which wait for a pilot who can use them. */
export function whyNotSold(war: War, seat: Seat, line: Machine['line']): Refusal | undefined {
  const { terms } = war;
  if (!profilesOnSale(war, seat).some(({ id }) => id === line.profile))
    return refuse('Your side cannot buy that unit.');
  const alone = (swarms: number | undefined) => {
    const units = [{ ...line, swarms, pilot: { traits: [] } }];
    const army = {
      format: 'sortie/army',
      version: 1,
      name: '',
      faction: factionOf(war, seat),
      limit: terms.options.limit,
      units,
    } as const;
    return musterArmy({ ...army, units, profiles: customProfiles(terms) }, contentOf(terms), terms.options.battle);
  };
  const [asAsked, roster] = [alone(line.swarms), alone(0)];
  if (isRefusal(asAsked)) return asAsked;
  if (isRefusal(roster)) return roster;
  const unagreed = roster.needs
    .filter((id) => !terms.options.battle[id])
    .map((id) => `It needs the table setting ${SETTINGS[id].name}.`);
  const [problem] = [...(roster.lines[0]?.problems ?? []), ...unagreed];
  return problem ? refuse(problem) : undefined;
}

/** Why a Team cannot take one more unit, which may be leaving another Team of its tile. */
export function whyNoBerth(war: War, team: Team, unit: Machine): Refusal | undefined {
  const [grown, { limit }] = [{ units: [...team.units, unit] }, war.terms.options];
  const neighbours = teamsAt(war, tileOf(team)).filter(({ id }) => id !== team.id);
  const without = neighbours.map(({ units }) => ({ units: units.filter(({ id }) => id !== unit.id) }));
  const why =
    (grown.units.length > MOST_TEAM_UNITS && `A Team has at most ${MOST_TEAM_UNITS} units.`) ||
    (pointsOf(war, grown) > limit &&
      `${team.name} would be worth ${pointsOf(war, grown)} points without its pilots; the limit is ${limit}.`) ||
    whyOverstacked(war, tileOf(team), [...without, grown]);
  return why ? refuse(why) : undefined;
}
