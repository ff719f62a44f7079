import type { Army } from '#shared/formats/army';
import { LONGEST_NAME } from '#shared/formats/fields';
import type { Profile } from '#shared/formats/profile';
import { isArmy, type Item, type ItemFile } from '#shared/protocol/hangar';
import { freshDesignId } from './designer/design-id';

/** Over plain http there is no randomUUID. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** The one profile of a design. An import has none. */
export function designOf(file: ItemFile): Profile | undefined {
  const [first, second] = isArmy(file) ? [] : file.units;
  return first?.source === undefined && !second ? first : undefined;
}

export const titleOf = (file: ItemFile): string => (designOf(file)?.name ?? file.name)?.trim() || 'Unnamed';

export const pathOf = ({ id, file }: Pick<Item, 'id' | 'file'>): string =>
  `/hangar/${isArmy(file) ? 'armies' : 'units'}/${id}`;

export const byId = (profiles: Profile[]): Map<string, Profile> =>
  new Map(profiles.map((profile) => [profile.id, profile]));

export const newestFirst = (items: Item[]): Item[] => items.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt));

/** A game system and its catalogues hold the same units. Each is given once, as it was last imported. */
export function profilesOf(items: Item[]): Profile[] {
  const files = newestFirst(items).map(({ file }) => file);
  return [...byId(files.toReversed().flatMap((file) => (isArmy(file) ? [] : file.units))).values()];
}

/** Gives new ids to some of a file's own profiles, and keeps whatever refers to them in step. */
export function withIds(file: ItemFile, fresh: ReadonlyMap<string, string>): ItemFile {
  const now = (id: string) => fresh.get(id) ?? id;
  const renamed = (profile: Profile): Profile => ({
    ...profile,
    id: now(profile.id),
    abilities: profile.abilities.map((taken) => (taken.friend ? { ...taken, friend: now(taken.friend) } : taken)),
    ...(profile.launcher && { launcher: { ...profile.launcher, swarm: now(profile.launcher.swarm) } }),
  });
  if (!isArmy(file)) return { ...file, units: file.units.map(renamed) };
  const units: Army['units'] = file.units.map((unit) => ({ ...unit, profile: now(unit.profile) }));
  return { ...file, units, ...(file.profiles && { profiles: file.profiles.map(renamed) }) };
}

/** A copy that can be edited apart from its original, with a mark after its name. */
export function copyOf(file: ItemFile, mark: string): ItemFile {
  const name = `${titleOf(file).slice(0, LONGEST_NAME - mark.length - 3)} (${mark})`;
  if (isArmy(file)) return { ...file, name };
  const design = designOf(file);
  const named = design ? { ...file, units: [{ ...design, name }] } : { ...file, name };
  return withIds(named, new Map(file.units.map(({ id }) => [id, freshDesignId()])));
}
