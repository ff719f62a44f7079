import { unique } from '#shared/engine/collections';
import type { Army } from '#shared/formats/army';
import type { Profile } from '#shared/formats/profile';
import { byId } from './files';
import { isSame } from './same';

/**
 * The army with just the custom profiles that it uses: the hangar's, or its own where the hangar has none.
 * A unit keeps a pick that its profile has lost. The builder points it out, and it is good again if the profile regains it.
 */
export function withProfiles(army: Army, custom: Profile[]): Army {
  const { profiles: embedded = [], ...rest } = army;
  const known = byId([...embedded, ...custom]);
  const used = unique(army.units.flatMap(({ profile }) => [profile, known.get(profile)?.launcher?.swarm ?? profile]));
  const profiles = used.flatMap((id) => known.get(id) ?? []);
  return { ...rest, ...(profiles.length > 0 && { profiles }) };
}

/** Whether the army holds an older form of any of these profiles. */
export const isBehind = ({ profiles: embedded = [] }: Army, profiles: Profile[]): boolean =>
  embedded.some((old) => profiles.some((now) => now.id === old.id && !isSame(now, old)));
