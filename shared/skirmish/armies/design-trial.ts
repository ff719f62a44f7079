import { present } from '../../engine/present';
import { isRefusal, type Refusal } from '../../engine/refusal';
import type { Army } from '../../formats/army';
import { LONGEST_NAME } from '../../formats/fields';
import type { Profile } from '../../formats/profile';
import type { Weapon } from '../../formats/weapon';
import type { UnitSheet } from '../terms';
import { weaponIdsOf, weaponsTaken } from './arms';
import type { Charge } from './bill';
import { UNALIGNED } from './factions';
import { musterArmy, type Roster } from './roster';
import type { Content } from './sheet';

/** One unit of a custom profile, with all that it can carry, as an army would price and check it. */
export interface Trial extends Pick<Roster, 'needs'> {
  /** An army of that unit alone. */
  army: Army;
  sheet: UnitSheet;
  bill: Charge[];
  problems: string[];
  advice: string[];
  /** Weapons that it could take in place of others. */
  spare: Weapon[];
}

const LEAST_LIMIT = 1000;
const LIMIT_STEP = 500;

const armyOf = (profile: Profile, weapons: string[]): Army => ({
  format: 'sortie/army',
  version: 1,
  name: `${profile.name.slice(0, LONGEST_NAME - ' team'.length)} team`,
  faction: profile.faction === UNALIGNED ? 'federation' : profile.faction,
  limit: LEAST_LIMIT,
  // Its ordinary pilot could control no swarms.
  units: [
    { profile: profile.id, weapons, commander: false, pilot: { traits: [] }, ...(profile.launcher && { swarms: 0 }) },
  ],
  profiles: [profile],
});

/** Every weapon in order, but for those that clash with the ones before. One that is wrong even alone stays, to be told of. */
function fullestLoad(profile: Profile, content: Content): string[] {
  function faultsWith(weapons: string[]): number {
    const roster = musterArmy(armyOf(profile, weapons), content);
    return isRefusal(roster) ? 0 : (roster.lines[0]?.problems.length ?? 0) + roster.advice.length;
  }
  const unarmed = faultsWith([]);
  return weaponIdsOf(profile).reduce<string[]>((taken, id) => {
    const clashes = faultsWith([...taken, id]) > faultsWith(taken) && faultsWith([id]) <= unarmed;
    return clashes ? taken : [...taken, id];
  }, []);
}

export function trialOf(profile: Profile, content: Content): Trial | Refusal {
  const load = fullestLoad(profile, content);
  const army = armyOf(profile, load);
  const roster = musterArmy(army, content);
  if (isRefusal(roster)) return roster;
  const left = weaponIdsOf(profile).filter((id) => !load.includes(id));
  const spare = weaponsTaken(left, profile, content.weapons);
  if (isRefusal(spare)) return spare;

  const { sheets, lines, advice, needs, points } = roster;
  const limit = Math.max(LEAST_LIMIT, Math.ceil(points / LIMIT_STEP) * LIMIT_STEP);
  const [sheet, line] = [present(sheets[0], 'a sheet'), present(lines[0], 'a line')];
  // A swarm's only fault here is that it was tried without a launcher.
  const problems = profile.type === 'swarm' ? [] : line.problems;
  return { army: { ...army, limit }, sheet, bill: line.bill, problems, advice, needs, spare };
}
