import { unique } from '#shared/engine/collections';
import type { Army, ArmyUnit } from '#shared/formats/army';
import type { Profile } from '#shared/formats/profile';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { byId } from './files';
import { isSame } from './same';

const abilityIdsOf = ({ abilities, manual = [] }: Profile) => [...abilities, ...manual].map(({ id }) => id);

/** Takes from a unit what its profile no longer offers, or the army could not be priced at all. */
function refitted(unit: ArmyUnit, before: Profile, now: Profile): ArmyUnit {
  const { abilities, without, shield, swarms, ...rest } = unit;
  const isStillThere = (id: string) => abilityIdsOf(now).includes(id) || !abilityIdsOf(before).includes(id);
  return {
    ...rest,
    weapons: unit.weapons.filter((id) => weaponIdsOf(now).includes(id)),
    ...(abilities && { abilities: abilities.filter(isStillThere) }),
    ...(without && { without: without.filter(isStillThere) }),
    ...(now.shieldChoices?.some(({ size }) => size === shield) && { shield }),
    ...(swarms !== undefined && now.launcher && { swarms: Math.min(swarms, now.launcher.capacity) }),
  };
}

/** The army with just the custom profiles that it uses: the hangar's, or its own where the hangar has none. */
export function withProfiles(army: Army, custom: Profile[]): Army {
  const { profiles: embedded = [], ...rest } = army;
  const [own, known] = [byId(embedded), byId([...embedded, ...custom])];
  const units = army.units.map((unit) => {
    const [before, now] = [own.get(unit.profile), known.get(unit.profile)];
    return before && now && before !== now ? refitted(unit, before, now) : unit;
  });
  const used = unique(units.flatMap(({ profile }) => [profile, known.get(profile)?.launcher?.swarm ?? profile]));
  const profiles = used.flatMap((id) => known.get(id) ?? []);
  return { ...rest, units, ...(profiles.length > 0 && { profiles }) };
}

/** Whether the army holds an older form of any of these profiles. */
export const isBehind = ({ profiles: embedded = [] }: Army, profiles: Profile[]): boolean =>
  embedded.some((old) => profiles.some((now) => now.id === old.id && !isSame(now, old)));
