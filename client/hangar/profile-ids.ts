import type { Army } from '#shared/formats/army';
import type { Profile, Units } from '#shared/formats/profile';

/** Gives new ids to some of a file's own profiles, and keeps whatever refers to them in step. */
export function withIds<File extends Army | Units>(file: File, fresh: ReadonlyMap<string, string>): File;
export function withIds(file: Army | Units, fresh: ReadonlyMap<string, string>): Army | Units {
  const now = (id: string) => fresh.get(id) ?? id;
  const renamed = (profile: Profile): Profile => ({
    ...profile,
    id: now(profile.id),
    abilities: profile.abilities.map((taken) => (taken.friend ? { ...taken, friend: now(taken.friend) } : taken)),
    ...(profile.launcher && { launcher: { ...profile.launcher, swarm: now(profile.launcher.swarm) } }),
  });
  if (file.format === 'sortie/units') return { ...file, units: file.units.map(renamed) };
  const units: Army['units'] = file.units.map((unit) => ({ ...unit, profile: now(unit.profile) }));
  return { ...file, units, ...(file.profiles && { profiles: file.profiles.map(renamed) }) };
}
